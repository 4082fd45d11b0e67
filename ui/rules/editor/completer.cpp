#include "ui/rules/editor/completer.h"

#include "core/editor/completion.h"
#include "ui/common/format.h"

#include <QAbstractItemView>
#include <QScrollBar>
#include <QTextBlock>

namespace mavtower {
namespace {

constexpr int kLettersBeforeOffer = 2;

bool isWordLetter(QChar letter) {
    return letter.isLetterOrNumber() || letter == u'_';
}

} // namespace

Completer::Completer(ConfigEditor& editor, const Draft& draft)
    : QCompleter(&editor), m_editor(editor), m_draft(draft) {
    setModel(&m_choices);
    setWidget(&editor);
    setMaxVisibleItems(12);
    popup()->setFont(editor.font());
    connect(this, qOverload<const QString&>(&QCompleter::activated), this, &Completer::insert);
    connect(&editor, &ConfigEditor::keyTyped, this, &Completer::takeKey);
}

void Completer::takeKey(const QString& typed) {
    const QTextCursor cursor = m_editor.textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const auto letters =
        std::find_if_not(before.rbegin(), before.rend(), isWordLetter) - before.rbegin();
    const bool extendsWord = !typed.isEmpty() && isWordLetter(typed.back());
    if (popup()->isVisible() ? letters > 0 : extendsWord && letters >= kLettersBeforeOffer) {
        offerChoices();
    } else {
        popup()->hide();
    }
}

void Completer::offerChoices() {
    const int cursor = m_editor.textCursor().position();
    const Completions found = completeConfig(m_editor.text(), cursor, m_draft.dialect());
    const QString word = m_editor.text().mid(found.offset, cursor - found.offset);
    // A word that is complete stays as it is, so Return after it starts a new line.
    const bool isComplete = found.choices.size() == 1 && found.choices.front().text == word;
    if (found.choices.empty() || isComplete) {
        popup()->hide();
        return;
    }
    m_wordStart = found.offset;
    QList<QStandardItem*> items;
    int widest = 0;
    for (const Completion& choice : found.choices) {
        auto* item = new QStandardItem(choice.text);
        if (!choice.help.isEmpty()) {
            item->setToolTip(plainToolTip(choice.help));
        }
        items.insert(choice.text == word ? 0 : items.size(), item);
        widest = std::max(widest, int(choice.text.size()));
    }
    m_choices.clear();
    m_choices.appendColumn(items);

    QTextCursor start = m_editor.textCursor();
    start.setPosition(m_wordStart);
    QRect place = m_editor.cursorRect(start).translated(m_editor.viewport()->pos());
    place.setWidth((widest + 2) * m_editor.fontMetrics().horizontalAdvance(u'0') +
                   popup()->verticalScrollBar()->sizeHint().width());
    complete(place);
    popup()->setCurrentIndex(completionModel()->index(0, 0));
}

void Completer::insert(const QString& choice) {
    QTextCursor cursor = m_editor.textCursor();
    cursor.setPosition(m_wordStart, QTextCursor::KeepAnchor);
    cursor.insertText(choice);
    m_editor.setTextCursor(cursor);
}

bool Completer::eventFilter(QObject* watched, QEvent* event) {
    // QCompleter hands each key to the editor first, which would take these for itself.
    if (event->type() == QEvent::KeyPress && watched == popup()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab) {
            popup()->hide();
            insert(popup()->currentIndex().data().toString());
            return true;
        }
        if (key == Qt::Key_Escape) {
            popup()->hide();
            return true;
        }
    }
    return QCompleter::eventFilter(watched, event);
}

} // namespace mavtower
