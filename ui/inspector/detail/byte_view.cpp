#include "ui/inspector/detail/byte_view.h"

#include "ui/common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyleOptionFocusRect>

namespace mavtower {
namespace {

constexpr int kByteMargin = 4;
constexpr int kOffsetCells = 4;
constexpr int kCellsPerHexByte = 3;

} // namespace

ByteView::ByteView() {
    setFont(fixedFont());
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName("Bytes of the frame");
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

void ByteView::setBytes(const QByteArray& bytes) {
    m_bytes = bytes;
    updateGeometry();
    update();
}

void ByteView::setMarked(ByteRange range) {
    m_marked = range;
    update();
}

QRect ByteView::cells(int line, int column, int count) const {
    const int cell = fontMetrics().horizontalAdvance(u'0');
    const int height = fontMetrics().height();
    return {kByteMargin + column * cell, kByteMargin + line * height, count * cell, height};
}

QRect ByteView::hexRect(int offset) const {
    const int perLine = bytesPerLine(width());
    return cells(offset / perLine, kOffsetCells + offset % perLine * kCellsPerHexByte,
                 kCellsPerHexByte);
}

QRect ByteView::textRect(int offset) const {
    const int perLine = bytesPerLine(width());
    return cells(offset / perLine, kOffsetCells + perLine * kCellsPerHexByte + 1 + offset % perLine,
                 1);
}

int ByteView::widthFor(int bytesPerLine) const {
    return cells(0, kOffsetCells + bytesPerLine * (kCellsPerHexByte + 1) + 1, 0).x() + kByteMargin;
}

int ByteView::heightForWidth(int width) const {
    const int perLine = bytesPerLine(width);
    return cells((int(m_bytes.size()) + perLine - 1) / perLine, 0, 0).y() + kByteMargin;
}

QSize ByteView::minimumSizeHint() const {
    return {widthFor(8), fontMetrics().height()};
}

void ByteView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int perLine = bytesPerLine(width());
    for (int offset = 0; offset < m_bytes.size(); ++offset) {
        if (offset % perLine == 0) {
            painter.setPen(themeColor(ColorRole::MutedText));
            painter.drawText(cells(offset / perLine, 0, kOffsetCells - 1), Qt::AlignRight,
                             QString::number(offset));
        }
        const bool marked = m_marked.contains(offset);
        if (marked) {
            painter.fillRect(hexRect(offset), themeColor(ColorRole::Accent));
            painter.fillRect(textRect(offset), themeColor(ColorRole::Accent));
        }
        const char byte = m_bytes.at(offset);
        painter.setPen(themeColor(marked ? ColorRole::Surface : ColorRole::Text));
        painter.drawText(hexRect(offset), Qt::AlignCenter, m_bytes.mid(offset, 1).toHex());
        painter.drawText(textRect(offset), Qt::AlignCenter,
                         QChar::fromLatin1(byte >= ' ' && byte <= '~' ? byte : '.'));
    }
    if (hasFocus()) {
        QStyleOptionFocusRect option;
        option.initFrom(this);
        style()->drawPrimitive(QStyle::PE_FrameFocusRect, &option, &painter, this);
    }
}

void ByteView::mousePressEvent(QMouseEvent* event) {
    for (int offset = 0; offset < m_bytes.size(); ++offset) {
        if (hexRect(offset).contains(event->pos()) || textRect(offset).contains(event->pos())) {
            Q_EMIT byteChosen(offset);
            return;
        }
    }
}

void ByteView::keyPressEvent(QKeyEvent* event) {
    const int perLine = bytesPerLine(width());
    const QHash<int, int> moves{{Qt::Key_Left, -1},
                                {Qt::Key_Right, m_marked.length},
                                {Qt::Key_Up, -perLine},
                                {Qt::Key_Down, std::max(perLine, m_marked.length)}};
    if (!moves.contains(event->key()) || m_bytes.isEmpty()) {
        QWidget::keyPressEvent(event);
        return;
    }
    Q_EMIT byteChosen(
        std::clamp(m_marked.offset + moves[event->key()], 0, int(m_bytes.size()) - 1));
}

} // namespace mavtower
