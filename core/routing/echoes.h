#pragma once

#include "core/routing/fleet.h"

namespace mavtower {

/// Tells the frames that we sent, and that come back, from those of a sender with the same bytes.
class Echoes {
public:
    /// The references must outlive it.
    Echoes(const AddressBook& book, const Fleet& fleet) : m_book(book), m_fleet(fleet) {}

    /// Whether it comes back on the connection that it left by, or through an autopilot.
    [[nodiscard]] bool isEcho(Connection& from, FrameView frame, Fingerprint fingerprint,
                              LineId first, TimePoint now) const;
    /// Whether it circles in a ring that leaves by one connection and returns by another.
    [[nodiscard]] static bool isCircling(Connection& from, FrameHistory::Sighting& seen,
                                         TimePoint now);

private:
    [[nodiscard]] bool wasSentToVehicles(const Connection& from, const Connection* except,
                                         std::uint32_t fingerprint, TimePoint now) const;
    [[nodiscard]] bool cameThroughAutopilot(const Connection& from, std::uint32_t fingerprint,
                                            TimePoint now) const;

    const AddressBook& m_book;
    const Fleet& m_fleet;
};

} // namespace mavtower
