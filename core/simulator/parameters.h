#pragma once

#include "core/mavlink/frame_builder.h"
#include "core/simulator/flight_model.h"

#include <optional>
#include <vector>

namespace mavtower::sim {

/// A vehicle's parameters, and its side of the parameter protocol.
class Parameters {
public:
    Parameters(Airframe airframe, std::uint8_t system);

    /// Carries out a PARAM_REQUEST_READ or a PARAM_SET. Empty if there is no such parameter.
    [[nodiscard]] std::optional<FrameBuilder> answer(FrameView request);
    /// The PARAM_VALUE for a place in the list. Empty past its end.
    [[nodiscard]] std::optional<FrameBuilder> report(std::size_t index) const;
    /// 0 if there is none of that name.
    [[nodiscard]] double value(QStringView name) const;

private:
    struct Parameter {
        QString name;
        float value = 0;
    };

    [[nodiscard]] std::size_t indexOf(QStringView name) const;

    std::vector<Parameter> m_all;
};

} // namespace mavtower::sim
