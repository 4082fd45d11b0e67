#include "ui/common/banner.h"

#include "ui/common/format.h"

#include <QPainter>
#include <QToolButton>

namespace mavtower {

Banner::Banner(Severity severity, const QString& text, QWidget* parent)
    : QWidget(parent),
      m_severity(severity),
      m_icon(new IconLabel(iconOf(severity))),
      m_text(new PlainLabel(text)),
      m_row(new QHBoxLayout(this)) {
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(1); // One long word from the wire must not widen the window.
    m_row->setContentsMargins(10, 4, 6, 4);
    m_row->setSpacing(8);
    m_row->addStrut(fontMetrics().height() + 10);
    m_row->addWidget(m_icon);
    m_row->addWidget(m_text, 1);
}

void Banner::setMessage(Severity severity, const QString& text) {
    m_text->setText(text);
    if (std::exchange(m_severity, severity) != severity) {
        m_icon->setIcon(iconOf(severity));
        update();
    }
}

QPushButton* Banner::addButton(const QString& caption, std::function<void()> run) {
    auto* button = new QPushButton(plainCaption(caption));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, std::move(run), Qt::QueuedConnection);
    m_row->addWidget(button);
    return button;
}

void Banner::makeDismissible() {
    auto* cross = new QToolButton;
    cross->setIcon(themeIcon("close"));
    cross->setAutoRaise(true);
    cross->setToolTip("Dismiss");
    cross->setAccessibleName("Dismiss");
    connect(cross, &QToolButton::clicked, this, &Banner::dismissed);
    m_row->addWidget(cross);
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(themeColor(inkOf(m_severity)));
    painter.setBrush(themeColor(tintOf(m_severity)));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
}

} // namespace mavtower
