#include "ui/rules/editor/text_finder.h"

namespace mavtower {

TextFinder::TextFinder(QPlainTextEdit& editor) : m_editor(editor) {
    setAccessibleName("Find");
    setPlaceholderText("Find: Return for the next, Shift+Return for the one before, Esc to close");
    connect(this, &QLineEdit::textChanged, this,
            [this] { findFrom(m_editor.textCursor().selectionStart(), {}); });
    hide();
}

void TextFinder::open() {
    show();
    selectAll();
    setFocus();
}

void TextFinder::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        m_editor.setFocus();
        hide();
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        CheckedLineEdit::keyPressEvent(event);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        findFrom(m_editor.textCursor().selectionStart(), QTextDocument::FindBackward);
    } else {
        findFrom(m_editor.textCursor().selectionEnd(), {});
    }
}

void TextFinder::findFrom(int position, QTextDocument::FindFlags direction) {
    const QTextDocument& document = *m_editor.document();
    QTextCursor found = document.find(text(), position, direction);
    if (found.isNull()) {
        const bool backward = direction.testFlag(QTextDocument::FindBackward);
        found = document.find(text(), backward ? document.characterCount() - 1 : 0, direction);
    }
    if (!found.isNull()) {
        m_editor.setTextCursor(found);
    }
    const bool missing = found.isNull() && !text().isEmpty();
    setValidity(missing ? Validity::Warning : Validity::Empty, missing ? "Not found" : "");
}

} // namespace mavtower
