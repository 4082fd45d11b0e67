#pragma once

#include "ui/common/icons.h"
#include "ui/common/widgets.h"

#include <QLineEdit>

namespace mavtower {

enum class Validity : std::uint8_t { Empty, Valid, Warning, Invalid };

/// A line edit that shows its state by tint and icon, and the reason as a tooltip.
class CheckedLineEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit CheckedLineEdit(QWidget* parent = nullptr);

    void setValidity(Validity validity, const QString& reason = {});
    [[nodiscard]] Validity validity() const { return m_validity; }

private:
    void applyTint();

    QAction* m_mark;
    Validity m_validity = Validity::Empty;
};

/// An icon and a plain, wrapping sentence. Empty has no icon, and suits a hint.
class ValidityLabel : public QWidget {
    Q_OBJECT

public:
    explicit ValidityLabel(QWidget* parent = nullptr);

    void setValidity(Validity validity, const QString& text = {});
    [[nodiscard]] Validity validity() const { return m_validity; }
    [[nodiscard]] QString text() const { return m_text->text(); }

private:
    IconLabel* m_icon;
    PlainLabel* m_text;
    Validity m_validity = Validity::Empty;
};

} // namespace mavtower
