#pragma once

#include "ui/session/session.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace mavtower {

/// Stands above all views. It counts down while a change waits to be confirmed, and says when a
/// change could not be saved. Hidden otherwise.
class ChangeBar : public QFrame {
    Q_OBJECT

public:
    explicit ChangeBar(Session& session, QWidget* parent = nullptr);

private:
    QPushButton* addButton(const QString& name, const QString& text);
    void refresh();
    void chooseFile();
    void loadFile();

    Session& m_session;
    QLabel* m_text;
    QPushButton* m_keep;
    QPushButton* m_undo;
    QPushButton* m_overwrite;
    QPushButton* m_load;
    QPushButton* m_saveAs;
    QPushButton* m_dismiss;
    bool m_dismissed = false;
};

} // namespace mavtower
