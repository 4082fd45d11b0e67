#pragma once

#include "core/inspector/traffic.h"
#include "core/replay/log_replay.h"
#include "ui/common/validity.h"

#include <QDoubleSpinBox>

namespace mavtower {

/// Plays the open log, from the time slider on, to a link that the user types. No link is filled
/// in beforehand, since the usual one may be a station that is flying.
class ReplayBar : public QWidget {
    Q_OBJECT

public:
    explicit ReplayBar(Traffic& traffic);

    void open();

private:
    void start();
    void stop(Validity validity, const QString& reason);
    void showStatus();

    Traffic& m_traffic;
    std::unique_ptr<LogReplay> m_replay;
    QLineEdit* m_link = new QLineEdit;
    QDoubleSpinBox* m_speed = new QDoubleSpinBox;
    QPushButton* m_startStop = new QPushButton("Start");
    ValidityLabel* m_status = new ValidityLabel;
    QTimer m_progress;
};

} // namespace mavtower
