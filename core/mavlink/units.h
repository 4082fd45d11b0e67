#pragma once

#include <QString>

namespace mavtower {

/// A raw value, divided by `divisor`, is in `symbol`.
struct RealUnit {
    QString symbol;
    double divisor = 1;
};

/// Splits the scale off a dialect's `units` attribute, such as `cdegC`.
[[nodiscard]] RealUnit realUnit(const QString& units);
/// One over a `multiplier` attribute, such as `1E-2` or `360/255`. 1 if it is no number.
[[nodiscard]] double divisorOfMultiplier(QStringView multiplier);

} // namespace mavtower
