#include "ui/rules/editor/draft.h"

#include "core/editor/config_file.h"
#include "core/editor/line_match.h"
#include "ui/common/format.h"
#include "ui/rules/editor/gutter.h"
#include "ui/session/background.h"

namespace mavtower {
namespace {

/// A pause in typing, so that half a word is not called an error.
constexpr auto kCheckDelay = 250ms;

/// "Add reject if PING;", or "Edit 3 lines".
QString summarise(const QString& before, const QString& after) {
    const Lines oldLines = linesOf(before);
    const Lines newLines = linesOf(after);
    const std::vector<int> origins = matchLines(oldLines, newLines);
    const qsizetype added = std::ranges::count(origins, -1);
    const qsizetype removed = std::ssize(oldLines) - (std::ssize(newLines) - added);
    if (added == 1) {
        const QStringView line = newLines[std::ranges::find(origins, -1) - origins.begin()];
        return QString(removed == 0 ? "Add “%1”" : "Change to “%1”").arg(line.trimmed().left(80));
    }
    return (added == 0 ? "Remove " : "Edit ") + formatCount(std::max(added, removed), "line");
}

} // namespace

Draft::Draft(Session& session, ConfigEditor& editor, QObject* parent)
    : QObject(parent), m_session(session), m_editor(editor), m_lastValid(session.config()) {
    m_checkTimer.setSingleShot(true);
    m_checkTimer.setInterval(kCheckDelay);
    m_checkTimer.callOnTimeout(this, &Draft::startCheck);
    connect(&editor, &ConfigEditor::edited, this, &Draft::takeEdit);
    connect(&session, &Session::configChanged, this, &Draft::followRunning);
    connect(&session, &Session::snapshotChanged, this, &Draft::takeSnapshot);
    followRunning();
}

QStringList Draft::linkNames() const {
    QStringList names;
    for (const LinkConfig& link : m_lastValid->links) {
        names.append(link.name);
    }
    return names + m_inProcessLinks;
}

void Draft::propose(const QString& text, const QString& summary) {
    const bool isOnlyChange = !isModified();
    const QString proposed = withUnixLineEnds(text);
    const std::vector<int> origins = matchLines(linesOf(this->text()), linesOf(proposed));
    m_editor.replaceText(proposed);
    if (const auto first = std::ranges::find(origins, -1); first != origins.end()) {
        m_editor.goTo(int(first - origins.begin()) + 1);
    }
    if (isOnlyChange) {
        m_summary = summary;
    }
    startCheck();
}

void Draft::revert() {
    m_editor.replaceText(m_running);
    Q_EMIT remark({}, Severity::Info);
    startCheck();
}

void Draft::apply() {
    m_submitted = text();
    const QString summary = m_summary.isEmpty() ? summarise(m_running, text()) : m_summary;
    m_session.applyConfig(text(), summary, [this](const Reply& reply) {
        Q_EMIT remark(reply.ok ? ""
                               : QString("Not applied. %1").arg(reply.text.section(u'\n', 0, 0)),
                      Severity::Critical);
    });
}

void Draft::takeSnapshot() {
    const Snapshot& snapshot = m_session.snapshot();
    if (snapshot.configText == m_session.config()->text) {
        m_editor.gutter().setHits(snapshot.rules);
    }
    if (const QStringList links = inProcessLinksOf(snapshot); links != m_inProcessLinks) {
        m_inProcessLinks = links;
        startCheck();
    }
}

void Draft::followRunning() {
    const QString& running = m_session.config()->text;
    const QString before = std::exchange(m_running, withUnixLineEnds(running));
    m_editor.gutter().setRunningText(m_running);
    const ChangeKeeper& changes = m_session.changes();
    if (m_running == m_submitted || m_running == before) {
        // The draft is already based on this text, so there is nothing to merge.
    } else if (before == m_submitted && changes.waiting() && running == changes.confirmed()) {
        m_submitted.reset();
        Q_EMIT remark("The change was undone. It is still here as a draft.", Severity::Info);
    } else if (text() == before) {
        m_submitted.reset();
        m_editor.replaceText(m_running);
        // Undoing this step would make a draft that takes back somebody else's change.
        m_editor.document()->clearUndoRedoStacks();
        if (before.isEmpty()) {
            m_editor.goTo(1);
        }
    } else {
        m_submitted.reset();
        moveEditsOnto(before);
    }
    Q_EMIT changed();
    startCheck();
}

void Draft::moveEditsOnto(const QString& before) {
    const MergedText merged = mergeTexts(before, text(), m_running);
    m_editor.replaceText(merged.text);
    if (!merged.conflicts.empty()) {
        Q_EMIT remark(
            QString("The running configuration has changed where your draft differs too, "
                    "first at line %1. The draft keeps your lines, so applying it replaces "
                    "that change.")
                .arg(merged.conflicts.front()),
            Severity::Warning);
    } else if (isModified()) {
        Q_EMIT remark("The running configuration has changed. Your edits are kept on top of it.",
                      Severity::Info);
    }
}

void Draft::takeEdit() {
    m_summary.clear();
    m_checkTimer.start();
    Q_EMIT changed();
}

void Draft::startCheck() {
    if (m_checking || m_running.isEmpty()) {
        return;
    }
    m_checkTimer.stop();
    m_checking = true;
    runInBackground(
        this,
        [checkedText = text(), links = m_inProcessLinks, checker = m_session.checker()] {
            return checker(checkedText, links);
        },
        [this, checkedText = text(), links = m_inProcessLinks](const CheckedConfig& check) {
            m_checking = false;
            if (checkedText != text() || links != m_inProcessLinks) {
                m_checkTimer.start();
                return;
            }
            m_checkedText = checkedText;
            m_check = check;
            if (check.config) {
                m_lastValid = check.config;
            }
            m_editor.setDiagnostics(check.diagnostics);
            Q_EMIT checked();
        });
}

} // namespace mavtower
