#include "core/runtime/report/prometheus.h"

#include "core/base/printable.h"

#include <map>

namespace mavtower {
namespace {

using Labels = QList<std::pair<QString, QString>>;

/// The format wants each metric's samples together, and each set of labels once.
class Metrics {
public:
    /// A name that ends in `_total` is a counter. Samples with the same labels add up.
    void add(const QString& name, const char* help, const Labels& labels, double value) {
        QStringList pairs;
        for (auto [key, text] : labels) {
            text = printable(text).replace(u'\\', "\\\\").replace(u'"', "\\\"");
            pairs.append(key + "=\"" + text + u'"');
        }
        Family& family = m_families["mavtower_" + name];
        family.help = help;
        family.samples[pairs.isEmpty() ? QString() : u'{' + pairs.join(u',') + u'}'] += value;
    }

    [[nodiscard]] QString text() const {
        QString all;
        for (const auto& [name, family] : m_families) {
            all += QString("# HELP %1 %2\n# TYPE %1 %3\n")
                       .arg(name, family.help, name.endsWith("_total") ? "counter" : "gauge");
            for (const auto& [labels, value] : family.samples) {
                all += name + labels + u' ' + QString::number(value, 'g', 16) + u'\n';
            }
        }
        return all;
    }

private:
    struct Family {
        QString help;
        std::map<QString, double> samples;
    };

    std::map<QString, Family> m_families;
};

void addDropMetrics(Metrics& metrics, const QString& link, const DropCounts& dropped) {
    for (const OutcomeFacts& facts : allOutcomes()) {
        if (facts.isCounted()) {
            metrics.add("dropped_frames_total", "Frames that were not delivered.",
                        {{"link", link}, {"reason", facts.key}}, double(dropped[facts.outcome]));
        }
    }
}

void addConnectionMetrics(Metrics& metrics, const ConnectionStatus& each) {
    const Labels labels{{"link", each.link}, {"connection", each.name}};
    const auto add = [&](const char* name, const char* help, auto value) {
        metrics.add(name, help, labels, double(value));
    };
    add("received_frames_total", "Frames received.", each.rx.frames);
    add("received_bytes_total", "Bytes received.", each.rx.bytes);
    add("junk_bytes_total", "Bytes received outside any frame.", each.rx.junkBytes);
    add("missed_frames_total", "Gaps in the senders' sequence numbers.", each.rx.lost);
    add("sent_frames_total", "Frames sent.", each.tx.frames);
    add("sent_bytes_total", "Bytes sent.", each.tx.bytes);
    add("queue_frames", "Frames that wait.", each.queue.frames);
    add("queue_bytes", "Bytes that wait.", each.queue.bytes);
    add("queue_age_seconds", "How long the oldest frame has waited.",
        double(each.queue.oldestMs) / 1000);
    add("addresses", "Addresses that are reachable.", each.routes.size());
    if (each.radio) {
        add("radio_signal", "The local radio's signal, in its own units.", each.radio->signal);
        add("radio_remote_signal", "The remote radio's signal, in its own units.",
            each.radio->remoteSignal);
        add("radio_noise", "The local radio's noise, in its own units.", each.radio->noise);
    }
    addDropMetrics(metrics, each.link, each.dropped);
}

void addVehicleMetrics(Metrics& metrics, const ComponentStatus& each) {
    const Labels labels{{"address", each.address.toString()}};
    metrics.add("vehicle_armed", "1 if the vehicle is armed.", labels, each.isArmed() ? 1 : 0);
    metrics.add("vehicle_silence_seconds", "Time since the vehicle was heard.", labels,
                double(each.lastHeardMs) / 1000);
    if (each.batteryPercent) {
        metrics.add("vehicle_battery_ratio", "Charge left, from 0 to 1.", labels,
                    *each.batteryPercent / 100.0);
    }
}

} // namespace

QString formatPrometheus(const Snapshot& snapshot) {
    Metrics metrics;
    metrics.add("uptime_seconds", "Time since the router started.", {},
                double(snapshot.uptimeMs) / 1000);
    metrics.add("configuration_generation", "Rises with each configuration applied.", {},
                double(snapshot.generation));
    metrics.add("dds_participants", "DDS participants that are present.", {},
                double(snapshot.participants.size()));
    for (const LinkStatus& link : snapshot.links) {
        metrics.add("link_up", "1 if the link is up.", {{"link", link.name}},
                    link.state == LinkState::Up ? 1 : 0);
        addDropMetrics(metrics, link.name, link.dropped);
    }
    for (const ConnectionStatus& connection : snapshot.connections) {
        addConnectionMetrics(metrics, connection);
    }
    for (const ComponentStatus& component : snapshot.components) {
        if (component.heartbeat && component.heartbeat->role() == Role::Vehicle) {
            addVehicleMetrics(metrics, component);
        }
    }
    for (const RuleHits& rule : snapshot.rules) {
        // A change can move a rule, with its count, to the line of another.
        metrics.add("rule_hits_total", "Runs in which a rule on this line matched.",
                    {{"chain", rule.chain},
                     {"line", QString::number(rule.line)},
                     {"generation", QString::number(snapshot.generation)}},
                    double(rule.hits));
    }
    for (int index = 0; index <= int(AlertKind::Disk); ++index) {
        const auto kind = AlertKind(index);
        metrics.add("alerts", "Alerts that are raised.", {{"kind", keyOf(kind)}},
                    double(std::ranges::count(snapshot.alerts, kind, &Alert::kind)));
    }
    if (snapshot.recording.enabled) {
        metrics.add("recorded_bytes_total", "Bytes recorded.", {},
                    double(snapshot.recording.bytes));
        metrics.add("unrecorded_frames_total", "Frames that the disk did not take.", {},
                    double(snapshot.recording.lostFrames));
    }
    return metrics.text();
}

} // namespace mavtower
