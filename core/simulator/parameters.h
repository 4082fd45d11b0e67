#pragma once

#include "core/simulator/flight_model.h"
#include "core/simulator/outbox.h"

namespace mavtower::sim {

/// A vehicle's parameters, and its side of the parameter protocol.
class Parameters {
public:
    Parameters(Airframe airframe, std::uint8_t system);

    void receive(FrameView frame, Outbox& outbox);
    /// Sends the next one of a requested list, which would flood a radio if it went all at once.
    void continueList(Outbox& outbox);
    /// 0 if there is none of that name.
    [[nodiscard]] double value(QStringView name) const;

private:
    struct Parameter {
        QString name;
        float value = 0;
    };

    [[nodiscard]] std::size_t indexOf(QStringView name) const;
    void send(std::size_t index, Outbox& outbox) const;

    std::vector<Parameter> m_all;
    std::size_t m_nextListed = 0;
};

} // namespace mavtower::sim
