#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>
#include <vector>

namespace mavtower {

/// A participant at a glance. Its texts are short, single lines.
struct ParticipantSummary {
    QString name;    ///< Without one, its process and id, or its key.
    QString product; ///< "Cyclone DDS 0.10.2".
    QString hostName;
    QStringList addresses; ///< Of its computer, the one that it sends from first.
    QString enclave;       ///< Empty unless it is a ROS 2 process.
    qint64 domain = 0;
    std::optional<bool> secured; ///< Empty if its announcement was not heard.
};

struct ParticipantDetail {
    QString label;
    QString value;
    std::vector<ParticipantDetail> parts;
};

/// These take an entry of Discovery::participants().
[[nodiscard]] ParticipantSummary summarizeParticipant(const QJsonObject& participant);
/// Every field, with vendors, bits, locators and algorithms by name.
[[nodiscard]] std::vector<ParticipantDetail> describeParticipant(const QJsonObject& participant);

/// `id` is as in `rtps_vendor_id`: `0x0110`.
[[nodiscard]] QString vendorName(const QString& id);
/// "3 malformed, 1 oversized" for an entry of Discovery::domains(); empty if nothing was skipped.
[[nodiscard]] QString describeSkipped(const QJsonObject& domain);

} // namespace mavtower
