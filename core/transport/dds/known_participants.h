#pragma once

#include <QString>

#include <vector>

namespace mavtower {

/// The little that a DDS library tells of a participant.
struct KnownParticipant {
    QByteArray guid;
    QByteArray userData;
    QString name;
    QString address;
    std::vector<std::pair<QString, QString>> properties;
};

/// Whom this process's `dds` links know in a domain, by unicast discovery too. Empty if none is
/// open there. It may block in Cyclone, so it is not for the worker thread.
[[nodiscard]] std::vector<KnownParticipant> participantsKnownToLinks(int domain);

} // namespace mavtower
