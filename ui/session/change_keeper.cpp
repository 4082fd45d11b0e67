#include "ui/session/change_keeper.h"

#include "core/editor/config_file.h"

#include <QFileInfo>

namespace mavtower {
namespace {

bool fileHolds(const QString& path, const QString& text) {
    const Result<QString> held = readConfigFile(path);
    return held && withUnixLineEnds(*held) == withUnixLineEnds(text);
}

} // namespace

ChangeKeeper::ChangeKeeper(std::optional<ConfigSource> source)
    : m_versions(source ? VersionStore::defaultDirectory() : QString()) {
    if (source) {
        m_path =
            source->path.isEmpty() ? userConfigPath() : QFileInfo(source->path).absoluteFilePath();
        // A daemon does not tell its arguments, but without a file they show in its text.
        m_hasLinkArguments = source->hasLinkArguments ||
                             (source->path.isEmpty() && source->text != builtInProfile() &&
                              !fileHolds(m_path, source->text));
        m_base = m_confirmed = source->text;
    }
}

void ChangeKeeper::noteApplied(const Change& change) {
    m_running = change.text;
    remember(change.text, change.summary);
    if (change.risk.isEmpty()) {
        settle(change.text, true);
    } else {
        m_waiting = change;
        m_waitingIsOurs = true;
    }
    Q_EMIT changed();
}

void ChangeKeeper::noteRunning(const QString& text, bool unconfirmed) {
    const bool isNew = m_running != text;
    if (!isNew && unconfirmed == m_waiting.has_value()) {
        return;
    }
    const bool isUndo = isNew && m_waiting && text == m_confirmed;
    const bool wasOurs = m_waiting && m_waitingIsOurs;
    const QString summary = !m_running ? "At start"
                            : isUndo   ? QString("Undo: %1").arg(m_waiting->summary)
                                       : "Applied from outside the window";
    if (isNew) {
        m_running = text;
        remember(text, summary);
    }
    if (isUndo && wasOurs) {
        Q_EMIT undone();
        // It stays, since whoever let the countdown run out was looking elsewhere.
        Q_EMIT notice(QString("Undone: %1.").arg(m_waiting->summary), Severity::Warning);
    }
    if (unconfirmed) {
        m_waiting = Change{text, "A change from outside the window", {}};
        m_waitingIsOurs = false;
    } else {
        settle(text, wasOurs && !isNew);
    }
    Q_EMIT changed();
}

void ChangeKeeper::settle(const QString& text, bool ours) {
    m_waiting.reset();
    const bool differs = std::exchange(m_confirmed, text) != text;
    if (ours) {
        save();
    } else if (differs) {
        // Somebody else's change replaced ours, and is theirs to save.
        m_base = text;
        m_problem.reset();
    }
}

void ChangeKeeper::save() {
    if (m_path.isEmpty()) {
        return;
    }
    if (fileHolds(m_path, m_confirmed)) {
        m_base = m_confirmed;
        m_problem.reset();
    } else if (m_hasLinkArguments) {
        m_problem = {SaveProblem::Kind::LinkArguments,
                     "Applied, but not saved: links from the command line are part of this "
                     "configuration, and every later start would open them."};
    } else if (QFileInfo::exists(m_path) && !fileHolds(m_path, m_base)) {
        m_problem = {
            SaveProblem::Kind::FileDiffers,
            QString("Applied, but not saved: %1 has changed, or is not what the router was "
                    "running.")
                .arg(m_path)};
    } else {
        write(m_path);
    }
}

void ChangeKeeper::saveAs(const QString& path) {
    if (const Result<QString> held = readConfigFile(path); held && *held != m_confirmed) {
        remember(*held, QString("%1 before it was overwritten").arg(QFileInfo(path).fileName()));
    }
    write(path);
    Q_EMIT changed();
}

void ChangeKeeper::retrySave() {
    save();
    Q_EMIT changed();
}

void ChangeKeeper::write(const QString& path) {
    const bool isNewFile = !QFileInfo::exists(path);
    if (const Result<> saved = saveConfigFile(path, m_confirmed); !saved) {
        m_problem = {SaveProblem::Kind::CannotWrite,
                     QString("Applied, but not saved: %1").arg(saved.error())};
        return;
    }
    if (isNewFile || m_problem) {
        Q_EMIT notice(QString("The configuration is saved in %1.").arg(path), Severity::Info);
    }
    m_path = path;
    m_base = m_confirmed;
    m_hasLinkArguments = false;
    m_problem.reset();
}

void ChangeKeeper::remember(const QString& text, const QString& summary) {
    if (const Result<> kept = m_versions.add({unixMicrosNow(), summary, m_path, text}); !kept) {
        Q_EMIT notice(QString("This version will be gone after a restart: %1").arg(kept.error()),
                      Severity::Info);
    }
}

} // namespace mavtower
