#pragma once

#include "ui/rules/editor/config_editor.h"
#include "ui/session/session.h"

#include <QTimer>

namespace mavtower {

/// The editor's text as a change to the running configuration. It is checked as it is typed, and
/// when the running configuration changes under it, its edits move onto the new one.
class Draft : public QObject {
    Q_OBJECT

public:
    Draft(Session& session, ConfigEditor& editor, QObject* parent = nullptr);

    [[nodiscard]] const QString& text() const { return m_editor.text(); }
    [[nodiscard]] bool isModified() const { return text() != m_running; }
    /// Whether check() is of the present text.
    [[nodiscard]] bool isChecked() const { return m_checkedText == text(); }
    [[nodiscard]] const CheckedConfig& check() const { return m_check; }
    /// These two come from the last text that had no errors.
    [[nodiscard]] const Dialect& dialect() const { return *m_lastValid->dialect; }
    [[nodiscard]] QStringList linkNames() const;

    /// Replaces the text and shows the first change. `summary` names it, unless more edits follow.
    void propose(const QString& text, const QString& summary);
    void revert();
    void apply();

Q_SIGNALS:
    /// The text was edited, or the running one has changed.
    void changed();
    void checked();
    /// Something about the draft that the user must know. An empty text withdraws it.
    void remark(const QString& text, mavtower::Severity severity);

private:
    void takeSnapshot();
    void followRunning();
    void moveEditsOnto(const QString& before);
    void takeEdit();
    void startCheck();

    Session& m_session;
    ConfigEditor& m_editor;
    QString m_running; ///< With the editor's line ends.
    std::optional<QString> m_submitted;
    QString m_summary;
    QStringList m_inProcessLinks;
    QTimer m_checkTimer;
    bool m_checking = false;
    std::optional<QString> m_checkedText;
    CheckedConfig m_check;
    std::shared_ptr<const Config> m_lastValid;
};

} // namespace mavtower
