#include "ui/rules/editor/config_editor.h"

#include "ui/common/format.h"
#include "ui/common/theme.h"
#include "ui/rules/editor/gutter.h"
#include "ui/rules/editor/highlighter.h"

#include <QTextBlock>
#include <QToolTip>

namespace mavtower {
namespace {

/// A limit, because each underline costs time on every key press.
constexpr std::size_t kMaxUnderlines = 300;
constexpr int kIndent = 4;

QString indentAfter(const QString& line) {
    const auto* first = std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); });
    const QString indent = line.left(first - line.begin());
    return line.trimmed().endsWith(u'{') ? indent + QString(kIndent, u' ') : indent;
}

} // namespace

ConfigEditor::ConfigEditor(QWidget* parent) : QPlainTextEdit(parent) {
    setAccessibleName("Configuration");
    setFont(fixedFont());
    setTabChangesFocus(true);
    setTabStopDistance(kIndent * QFontMetricsF(font()).horizontalAdvance(u' '));
    m_gutter = new Gutter(*this);
    new Highlighter(document());
    connect(document(), &QTextDocument::contentsChange, this, &ConfigEditor::takeEdit);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &ConfigEditor::showMarks);
    connect(&theme(), &Theme::changed, this, &ConfigEditor::showMarks);
}

void ConfigEditor::takeEdit() {
    QString text = document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    if (text != m_text) {
        m_text = std::move(text);
        m_gutter->textEdited();
        Q_EMIT edited();
    }
}

void ConfigEditor::replaceText(const QString& text) {
    const QStringView before(m_text);
    const QStringView after(text);
    const qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head)
            .first -
        before.rbegin();
    QTextCursor cursor(document());
    cursor.setPosition(int(head));
    cursor.setPosition(int(before.size() - tail), QTextCursor::KeepAnchor);
    cursor.beginEditBlock();
    cursor.insertText(text.sliced(head, text.size() - head - tail));
    cursor.endEditBlock();
}

void ConfigEditor::setDiagnostics(const std::vector<Diagnostic>& diagnostics) {
    m_underlines.clear();
    const int size = int(m_text.size());
    for (const Diagnostic& diagnostic : diagnostics) {
        if (std::size_t(m_underlines.size()) == kMaxUnderlines) {
            break;
        }
        // Something that is missing has no length: mark the character before the gap.
        const int end = std::min(diagnostic.span.offset + diagnostic.span.length, size);
        const int begin = std::max(0, std::min(diagnostic.span.offset, end - 1));
        QTextEdit::ExtraSelection mark{QTextCursor(document()), {}};
        mark.cursor.setPosition(begin);
        mark.cursor.setPosition(end, QTextCursor::KeepAnchor);
        const bool isError = diagnostic.level == Diagnostic::Level::Error;
        mark.format.setUnderlineStyle(isError ? QTextCharFormat::WaveUnderline
                                              : QTextCharFormat::DashUnderline);
        mark.format.setToolTip(diagnostic.message);
        m_underlines.append(mark);
    }
    showMarks();
}

void ConfigEditor::showMarks() {
    QTextEdit::ExtraSelection currentLine{textCursor(), {}};
    currentLine.cursor.clearSelection();
    currentLine.format.setBackground(themeColor(ColorRole::AccentTint));
    currentLine.format.setProperty(QTextFormat::FullWidthSelection, true);
    QList<QTextEdit::ExtraSelection> marks{currentLine};
    for (QTextEdit::ExtraSelection mark : std::as_const(m_underlines)) {
        const Severity severity = mark.format.underlineStyle() == QTextCharFormat::WaveUnderline
                                      ? Severity::Critical
                                      : Severity::Warning;
        mark.format.setUnderlineColor(themeColor(inkOf(severity)));
        mark.format.setBackground(themeColor(tintOf(severity)));
        marks.append(mark);
    }
    setExtraSelections(marks);
}

void ConfigEditor::goTo(int line, int column) {
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(column, 1, block.length()) - 1);
    setTextCursor(cursor);
    centerCursor();
}

void ConfigEditor::focusOn(int line, int column) {
    goTo(line, column);
    setFocus();
}

void ConfigEditor::keyPressEvent(QKeyEvent* event) {
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isReturn || isReadOnly() || event->modifiers().testFlag(Qt::ControlModifier)) {
        const int position = textCursor().position();
        QPlainTextEdit::keyPressEvent(event);
        if (textCursor().position() != position) {
            Q_EMIT keyTyped(event->text());
        }
        return;
    }
    // Also for Shift+Return, whose line separator would not end a comment.
    const QTextCursor cursor = textCursor();
    insertPlainText(u'\n' + indentAfter(cursor.block().text().left(cursor.positionInBlock())));
    ensureCursorVisible();
}

void ConfigEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    m_gutter->place();
}

bool ConfigEditor::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QPlainTextEdit::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const int position = cursorForPosition(help->pos()).position();
    const auto mark = std::ranges::find_if(m_underlines, [&](const auto& candidate) {
        return position >= candidate.cursor.selectionStart() &&
               position <= candidate.cursor.selectionEnd();
    });
    QToolTip::showText(help->globalPos(),
                       mark == m_underlines.end() ? "" : plainToolTip(mark->format.toolTip()),
                       this);
    return true;
}

} // namespace mavtower
