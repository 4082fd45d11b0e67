#pragma once

// What the router sends in a guest's name, so that a guest never ties an autopilot up for long.

#include "core/flight/transfers.h"

namespace mavtower {

/// A request for less, in place of one whose answer would go on for long; else nothing.
/// `file` is the vehicle's latest file transfer, if any.
[[nodiscard]] std::optional<Frame> boundedRequest(FrameView request, const Transfer* file,
                                                  bool isSlowLine);
/// The answer to a single read, as the only packet of the burst that the guest had asked for.
[[nodiscard]] Frame asBurstAnswer(FrameView answer);
/// Closes the file or the log that the transfer holds.
[[nodiscard]] Frame closingRequest(const Transfer& transfer, Service service, Address target);

/// Such an answer to a guest would make a station with the same address abort its upload.
[[nodiscard]] bool refusesMission(FrameView frame);

} // namespace mavtower
