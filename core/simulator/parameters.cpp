#include "core/simulator/parameters.h"

#include <cmath>

namespace mavtower::sim {

Parameters::Parameters(Airframe airframe, std::uint8_t system)
    : m_all{{"SYSID_THISMAV", float(system)},
            {"SYSID_MYGCS", 255},
            {"AHRS_ORIENTATION", 0},
            {"ARMING_CHECK", 1},
            {"BATT_MONITOR", 4},
            {"BATT_CAPACITY", 5200},
            {"BATT_LOW_VOLT", 14.4F},
            {"COMPASS_DEV_ID", 97539},
            {"COMPASS_DEV_ID2", 0},
            {"COMPASS_DEV_ID3", 0},
            {"COMPASS_USE", 1},
            {"COMPASS_USE2", 0},
            {"COMPASS_USE3", 0},
            {"FENCE_ENABLE", 0},
            {"FS_GCS_ENABLE", 1},
            {"FS_GCS_TIMEOUT", 5},
            {"RCMAP_ROLL", 1},
            {"RCMAP_PITCH", 2},
            {"RCMAP_THROTTLE", 3},
            {"RCMAP_YAW", 4},
            {"RTL_ALT", 4000}} {
    if (airframe == Airframe::Copter) {
        m_all.insert(m_all.end(), {{"FRAME_CLASS", 1}, {"FRAME_TYPE", 1}, {"WPNAV_SPEED", 900}});
    } else {
        m_all.push_back({"AIRSPEED_CRUISE", 20});
    }
    // Ground stations take zero offsets and default stick ranges for a missing calibration.
    for (const char* axis : {"X", "Y", "Z"}) {
        m_all.push_back({QString("COMPASS_OFS_") + axis, 12});
        m_all.push_back({QString("INS_ACCOFFS_") + axis, 0.01F});
    }
    for (int number = 1; number <= 6; ++number) {
        m_all.push_back({QString("FLTMODE%1").arg(number), 5});
        m_all.push_back({QString("RC%1_MIN").arg(number), 990});
        m_all.push_back({QString("RC%1_TRIM").arg(number), 1495});
        m_all.push_back({QString("RC%1_MAX").arg(number), 2010});
    }
}

std::optional<FrameBuilder> Parameters::answer(FrameView request) {
    const bool isSet = request.id() == message::kParamSet;
    const double place = isSet ? -1 : fieldNumber(request, u"param_index");
    const std::size_t index =
        place < 0 ? indexOf(fieldText(request, u"param_id")) : std::size_t(place);
    if (isSet && index < m_all.size() && std::isfinite(fieldNumber(request, u"param_value"))) {
        m_all[index].value = float(fieldNumber(request, u"param_value"));
    }
    return report(index);
}

double Parameters::value(QStringView name) const {
    const std::size_t index = indexOf(name);
    return index < m_all.size() ? m_all[index].value : 0;
}

std::size_t Parameters::indexOf(QStringView name) const {
    return std::ranges::find_if(m_all, [&](const Parameter& one) { return one.name == name; }) -
           m_all.begin();
}

std::optional<FrameBuilder> Parameters::report(std::size_t index) const {
    constexpr int kReal32 = 9;
    if (index >= m_all.size()) {
        return std::nullopt;
    }
    return FrameBuilder("PARAM_VALUE")
        .setBytes(u"param_id", m_all[index].name.toLatin1())
        .set(u"param_value", m_all[index].value)
        .set(u"param_type", kReal32)
        .set(u"param_count", m_all.size())
        .set(u"param_index", index);
}

} // namespace mavtower::sim
