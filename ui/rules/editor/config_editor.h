#pragma once

#include "core/config/text/diagnostic.h"

#include <QPlainTextEdit>

namespace mavtower {

class Gutter;

/// A text editor for a configuration. Lines count from 1.
class ConfigEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ConfigEditor(QWidget* parent = nullptr);

    /// Exactly what was typed: toPlainText() would turn a no-break space into a plain one.
    [[nodiscard]] const QString& text() const { return m_text; }
    /// One step that the user can undo. It touches only the stretch that differs, so the cursor
    /// and the scroll position stay.
    void replaceText(const QString& text);

    /// Underlines them, and tells them as tooltips. They belong to the present text.
    void setDiagnostics(const std::vector<Diagnostic>& diagnostics);
    void goTo(int line, int column = 1);
    /// Goes there, and takes the keyboard.
    void focusOn(int line, int column = 1);
    [[nodiscard]] Gutter& gutter() const { return *m_gutter; }

Q_SIGNALS:
    /// Unlike textChanged(), not for a change of colours.
    void edited();
    /// After a key has edited the text or moved the cursor, with the text of that key.
    void keyTyped(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    friend class Gutter; // It walks the visible blocks, and makes room for itself.

    void takeEdit();
    void showMarks();

    Gutter* m_gutter;
    QString m_text;
    QList<QTextEdit::ExtraSelection> m_underlines;
};

} // namespace mavtower
