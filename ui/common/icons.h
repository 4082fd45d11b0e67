#pragma once

#include "ui/common/theme.h"

#include <QIcon>
#include <QWidget>

namespace mavtower {

/// The shape of `resources/icons/NAME.svg` in one colour. It follows the theme by itself.
[[nodiscard]] QIcon themeIcon(const QString& name, ColorRole ink = ColorRole::Text);
[[nodiscard]] QString iconNameOf(Severity severity);
[[nodiscard]] QIcon iconOf(Severity severity);

/// Shows an icon that is `lines` of text high.
class IconLabel : public QWidget {
public:
    explicit IconLabel(QIcon icon, double lines = 1.2);
    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_icon;
};

} // namespace mavtower
