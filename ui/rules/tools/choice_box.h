#pragma once

#include "ui/rules/editor/draft.h"

#include <QComboBox>

namespace mavtower {

/// A text field with a list of choices, which finds them by any part of their name.
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    /// `name` is for screen readers, and `hint` shows while it is empty.
    ChoiceBox(const QString& name, const QString& hint);

    /// Keeps the text.
    void setChoices(const QStringList& choices);
    // Each of these keeps the choices up to date from now on.
    void offerMessages(const Draft& draft);
    void offerLinks(const Draft& draft, const QStringList& besides = {});
    void offerAddresses(const Session& session);

    [[nodiscard]] QString text() const { return currentText().trimmed(); }
    [[nodiscard]] bool holdsChoice() const { return m_choices.contains(text()); }

private:
    QStringList m_choices;
};

/// Widgets side by side, for one row of a form.
[[nodiscard]] QWidget* sideBySide(std::initializer_list<QWidget*> widgets);

} // namespace mavtower
