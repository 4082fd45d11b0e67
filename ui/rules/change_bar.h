#pragma once

#include "ui/common/banner.h"
#include "ui/session/session.h"

namespace mavtower {

/// Stands above all views. It counts down while a change waits to be confirmed, and says when a
/// change could not be saved. Hidden otherwise.
class ChangeBar : public Banner {
    Q_OBJECT

public:
    explicit ChangeBar(Session& session, QWidget* parent = nullptr);

private:
    void refresh();
    void chooseFile();
    void runFile();

    Session& m_session;
    QPushButton* m_keep;
    QPushButton* m_undo;
    QPushButton* m_overwrite;
    QPushButton* m_runFile;
    QPushButton* m_retry;
    QPushButton* m_saveAs;
    QPushButton* m_dismiss;
    bool m_dismissed = false;
};

} // namespace mavtower
