#pragma once

#include "ui/session/session.h"

#include <QAction>

namespace mavtower {

/// The commands of the File menu that deal with files.
class FileCommands : public QObject {
public:
    FileCommands(Session& session, QWidget& window);

    [[nodiscard]] QAction* openLog() const { return m_openLog; }
    [[nodiscard]] QAction* showRecordings() const { return m_showRecordings; }
    [[nodiscard]] QAction* import() const { return m_import; }

private:
    [[nodiscard]] QString recordingFolder() const;
    void chooseLog();
    void chooseImport();
    void importFile(const QString& path);
    void openRecordingFolder();

    Session& m_session;
    QWidget& m_window;
    QAction* m_openLog;
    QAction* m_showRecordings;
    QAction* m_import;
};

} // namespace mavtower
