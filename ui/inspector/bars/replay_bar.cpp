#include "ui/inspector/bars/replay_bar.h"

#include "ui/common/format.h"
#include "ui/traffic/frame_text.h"

#include <QHBoxLayout>

namespace mavtower {

ReplayBar::ReplayBar(Traffic& traffic) : m_traffic(traffic) {
    m_link->setObjectName("replayLink");
    m_link->setAccessibleName("Link to replay to");
    m_link->setPlaceholderText("such as udpout:127.0.0.1:14551");
    m_link->setMinimumWidth(fontMetrics().horizontalAdvance(m_link->placeholderText()) * 6 / 5);
    m_speed->setAccessibleName("Speed");
    m_speed->setRange(0.01, 10'000);
    m_speed->setValue(1);
    m_speed->setSuffix(" ×");
    m_speed->setKeyboardTracking(false);
    m_startStop->setObjectName("replayStart");
    m_status->setObjectName("replayStatus");

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(new PlainLabel("Replay to"));
    row->addWidget(m_link);
    row->addWidget(m_speed);
    row->addWidget(m_startStop);
    row->addWidget(m_status, 1, Qt::AlignVCenter);
    hide();

    m_progress.setInterval(200ms);
    connect(&m_progress, &QTimer::timeout, this, &ReplayBar::showStatus);
    connect(m_link, &QLineEdit::returnPressed, m_startStop, &QPushButton::click);
    connect(m_startStop, &QPushButton::clicked, this,
            [this] { m_replay ? stop(Validity::Empty, "Stopped.") : start(); });
    connect(m_speed, &QDoubleSpinBox::valueChanged, this, [this](double speed) {
        if (m_replay) {
            m_replay->setSpeed(speed);
        }
    });
    connect(&traffic, &Traffic::replaced, this, [this] {
        stop(Validity::Empty, {});
        hide();
    });
}

void ReplayBar::open() {
    if (!m_replay) {
        m_status->setValidity(Validity::Empty,
                              "Sends what the aircraft sent, from the slider on, and no commands.");
    }
    show();
    m_link->setFocus();
}

void ReplayBar::start() {
    if (m_link->text().trimmed().isEmpty()) {
        stop(Validity::Invalid, "Name the link to send to.");
        return;
    }
    auto started = LogReplay::start({.path = m_traffic.log()->path(),
                                     .link = m_link->text().trimmed(),
                                     .speed = m_speed->value(),
                                     .from = m_traffic.moment(),
                                     .dialect = m_traffic.source().dialect()});
    if (!started) {
        stop(Validity::Invalid, started.error());
        return;
    }
    m_replay = std::move(*started);
    const auto finish = [this](const QString& problem) {
        if (m_replay) {
            const QString sent = formatCount(m_replay->status().sentFrames, "frame");
            stop(problem.isEmpty() ? Validity::Valid : Validity::Invalid,
                 problem.isEmpty() ? "Finished: sent " + sent + '.' : problem);
        }
    };
    // Queued, because it destroys the sender.
    connect(m_replay.get(), &LogReplay::finished, this, finish, Qt::QueuedConnection);
    m_link->setEnabled(false);
    m_startStop->setText("Stop");
    m_progress.start();
    showStatus();
}

void ReplayBar::stop(Validity validity, const QString& reason) {
    m_progress.stop();
    m_replay.reset();
    m_link->setEnabled(true);
    m_startStop->setText("Start");
    m_status->setValidity(validity, reason);
}

void ReplayBar::showStatus() {
    const LogReplay::Status& status = m_replay->status();
    if (status.waitingFor.isEmpty()) {
        m_status->setValidity(Validity::Valid, "At " + formatMoment(status.time) + ", sent " +
                                                   formatCount(status.sentFrames, "frame"));
    } else {
        m_status->setValidity(Validity::Warning, status.waitingFor);
    }
}

} // namespace mavtower
