#include "core/mavlink/units.h"

#include <QHash>

namespace mavtower {

RealUnit realUnit(const QString& units) {
    // Times in ms, us and ns stay as they are: they are counters that people compare by digit.
    static const QHash<QString, RealUnit> kUnits{
        {"deg", {"°"}},
        {"cdeg", {"°", 100}},
        {"degE5", {"°", 1e5}},
        {"degE7", {"°", 1e7}},
        {"deg/2", {"°", 0.5}},
        {"deg/s", {"°/s"}},
        {"ddeg/s", {"°/s", 10}},
        {"cdeg/s", {"°/s", 100}},
        {"mrad/s", {"rad/s", 1000}},
        {"degC", {"°C"}},
        {"cdegC", {"°C", 100}},
        {"mm", {"m", 1000}},
        {"cm", {"m", 100}},
        {"dm", {"m", 10}},
        {"dam", {"m", 0.1}},
        {"mm/s", {"m/s", 1000}},
        {"cm/s", {"m/s", 100}},
        {"dm/s", {"m/s", 10}},
        {"m/s*5", {"m/s", 5}},
        {"m/s/s", {"m/s²"}},
        {"mG", {"g", 1000}},
        {"mV", {"V", 1000}},
        {"cV", {"V", 100}},
        {"mA", {"A", 1000}},
        {"cA", {"A", 100}},
        {"mW", {"W", 1000}},
        {"hJ", {"J", 0.01}},
        {"c%", {"%", 100}},
        {"d%", {"%", 10}},
        {"mgauss", {"gauss", 1000}},
        {"cs", {"s", 100}},
        {"ds", {"s", 10}},
        {"dpix", {"pix", 10}},
        {"us", {"µs"}},
        {"cm^2", {"cm²"}},
        {"cm^3", {"cm³"}},
        {"cm^3/min", {"cm³/min"}},
    };
    return kUnits.value(units, {units});
}

double divisorOfMultiplier(QStringView multiplier) {
    const qsizetype slash = multiplier.indexOf(u'/');
    const double numerator = (slash < 0 ? multiplier : multiplier.left(slash)).toDouble();
    const double denominator = slash < 0 ? 1 : multiplier.mid(slash + 1).toDouble();
    return numerator > 0 && denominator > 0 ? denominator / numerator : 1;
}

} // namespace mavtower
