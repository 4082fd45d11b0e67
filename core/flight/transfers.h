#pragma once

#include "core/base/last_time.h"
#include "core/mavlink/frame.h"

#include <map>

namespace mavtower {

/// An autopilot runs one transfer of each of these at a time, for all stations together.
enum class Service : std::uint8_t { Parameters, Mission, Files, Logs };

/// Empty for a frame that is no step of a transfer. Reading or writing one parameter is none.
[[nodiscard]] std::optional<Service> serviceOf(FrameView frame);

/// Who asks. Stations share addresses, so it is the connection that tells them apart.
struct Asker {
    std::uint32_t connection = 0;
    Address address;
    bool isGuest = false;
};

struct Transfer {
    Asker asker;
    TimePoint started;
    LastTime lastStep;
    bool finished = false;
    bool uploads = false;
    /// A file or a log is open aboard, and stays so until it is closed.
    bool holdsFile = false;
    std::uint8_t session = 0;
    std::uint16_t ftpSequence = 0;
    std::uint32_t next = 0;             ///< The index of the parameter that comes next.
    std::optional<std::uint32_t> total; ///< Parameters, or the bytes of a file.

    /// It has not finished, and the autopilot has not given up on it.
    [[nodiscard]] bool isRunning(TimePoint now) const;
};

/// Follows the transfers of one vehicle, from the frames that pass either way.
class Transfers {
public:
    using Key = std::pair<std::uint8_t, Service>; ///< With the component.

    /// `component` is the one that the frame reaches.
    void noteRequest(FrameView frame, std::uint8_t component, const Asker& asker, TimePoint now);
    /// Returns the transfer that this frame of the vehicle is a step of, or null.
    const Transfer* noteAnswer(FrameView frame, TimePoint now);

    /// The latest of each component and service.
    [[nodiscard]] const std::map<Key, Transfer>& all() const { return m_latest; }
    [[nodiscard]] const Transfer* find(Key key) const;
    void forget(Key key) { m_latest.erase(key); }

private:
    std::map<Key, Transfer> m_latest;
};

} // namespace mavtower
