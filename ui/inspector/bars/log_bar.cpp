#include "ui/inspector/bars/log_bar.h"

#include "ui/common/format.h"
#include "ui/inspector/frame_text.h"

#include <QDateTime>
#include <QFileInfo>

namespace mavtower {
namespace {

constexpr int kSliderSteps = 10'000;

QString describeLog(const LogSource& log) {
    const LogIndex::Progress& read = log.progress();
    QString text = QString("Log %1: %2 over %3")
                       .arg(QFileInfo(log.path()).fileName(), formatCount(read.rows, "frame"),
                            formatAge(log.duration() / 1000));
    if (read.format == LogFormat::Raw) {
        text += " (a raw capture, so times are estimates)";
    } else if (isDate(read.firstTime)) {
        text += " on " +
                QDateTime::fromMSecsSinceEpoch(read.firstTime / 1000).date().toString(Qt::ISODate);
    }
    if (read.damagedRows > 0) {
        text += ", " + formatCount(read.damagedRows) + " damaged";
    }
    if (read.skippedBytes > 0) {
        text += ", " + formatBytes(double(read.skippedBytes)) + " unreadable";
    }
    if (read.duration.stepsBack()) {
        text += ". Its clock steps back, so the slider and the plots miss or mix some frames";
    }
    return text + ". Live routing goes on.";
}

} // namespace

LogBar::LogBar(Traffic& traffic)
    : m_traffic(traffic),
      m_backToLive(makeCommand(this, "Back to Li&ve", QKeySequence("Ctrl+W"), "radio",
                               [&traffic] { traffic.closeLog(); })) {
    m_banner->setObjectName("logBanner");
    m_progress->setAccessibleName("Reading the log");
    m_progress->setFixedWidth(fontMetrics().height() * 10);
    m_banner->layout()->addWidget(m_progress);
    m_slider->setAccessibleName("Time in the log");
    m_slider->setRange(0, kSliderSteps);
    m_slider->setSingleStep(kSliderSteps / 1000);
    m_slider->setPageStep(kSliderSteps / 20);

    m_controls->addWidget(m_moment);
    m_controls->addWidget(m_slider, 1);
    addButton(m_backToLive);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_banner);
    column->addLayout(m_controls);

    connect(m_slider, &QSlider::valueChanged, this, [this](int step) {
        const FrameSource& log = m_traffic.source();
        const double span = double(log.endTime() - log.startTime());
        m_traffic.setMoment(log.startTime() + UnixMicros(span * step / kSliderSteps));
    });
    connect(&traffic, &Traffic::grew, this, &LogBar::refresh);
    connect(&traffic, &Traffic::replaced, this, &LogBar::refresh);
    connect(&traffic, &Traffic::momentChanged, this, &LogBar::refresh);
    refresh();
}

void LogBar::addButton(QAction* action) {
    m_controls->insertWidget(2, makeButton(action));
}

void LogBar::refresh() {
    const LogSource* log = m_traffic.log();
    m_backToLive->setEnabled(log != nullptr);
    setVisible(log != nullptr);
    if (log == nullptr) {
        return;
    }
    const QString problem = log->problem();
    m_banner->setMessage(problem.isEmpty() ? Severity::Info : Severity::Critical,
                         problem.isEmpty() ? describeLog(*log) : problem);
    const LogIndex::Progress& read = log->progress();
    m_progress->setVisible(m_traffic.isLoading());
    m_progress->setValue(int(100 * read.bytesDone / std::max<std::uint64_t>(read.bytesTotal, 1)));
    showMoment();
}

void LogBar::showMoment() {
    const FrameSource& log = m_traffic.source();
    m_moment->setText(formatMoment(m_traffic.moment()));
    if (!m_slider->isSliderDown()) {
        const double span = std::max(1.0, double(log.endTime() - log.startTime()));
        const double share = std::min(1.0, double(m_traffic.moment() - log.startTime()) / span);
        const QSignalBlocker blocker(m_slider);
        m_slider->setValue(qRound(share * kSliderSteps));
    }
}

} // namespace mavtower
