#pragma once

#include <QWidget>

namespace mavtower {

struct ByteRange {
    int offset = 0;
    int length = 0;

    [[nodiscard]] bool contains(int byte) const { return byte >= offset && byte < offset + length; }
    friend bool operator==(const ByteRange&, const ByteRange&) = default;
};

/// Bytes in hex and as text, with one range marked. It knows nothing of fields.
class ByteView : public QWidget {
    Q_OBJECT

public:
    ByteView();

    void setBytes(const QByteArray& bytes);
    [[nodiscard]] const QByteArray& bytes() const { return m_bytes; }
    void setMarked(ByteRange range);
    [[nodiscard]] ByteRange marked() const { return m_marked; }
    /// Where a byte's hex digits are drawn.
    [[nodiscard]] QRect hexRect(int offset) const;

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// By a click, or by the arrow keys.
    void byteChosen(int offset);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRect textRect(int offset) const;
    /// `count` character cells.
    [[nodiscard]] QRect cells(int line, int column, int count) const;
    [[nodiscard]] int widthFor(int bytesPerLine) const;
    [[nodiscard]] int bytesPerLine(int width) const { return width >= widthFor(16) ? 16 : 8; }

    QByteArray m_bytes;
    ByteRange m_marked;
};

} // namespace mavtower
