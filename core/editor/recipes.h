#pragma once

#include "core/base/result.h"
#include "core/mavlink/dialect.h"

#include <QStringList>

#include <span>

namespace mavtower {

/// A ready change for one link.
struct Recipe {
    QString title;
    QString description;
    /// The configuration with the change made. It is the same if it has the change already.
    Result<QString> (*cook)(const QString& text, const QString& link, const Dialect& dialect);
};

[[nodiscard]] std::span<const Recipe> recipes();

[[nodiscard]] Result<QString> makeReadOnly(const QString& text, const QString& link,
                                           const Dialect& dialect);
[[nodiscard]] Result<QString> thinTelemetry(const QString& text, const QString& link,
                                            const Dialect& dialect);
/// Each of `messages` leaves on the link at `hertz` at most, from each source.
[[nodiscard]] Result<QString> limitMessages(const QString& text, const QString& link,
                                            const Dialect& dialect, const QStringList& messages,
                                            double hertz);
[[nodiscard]] Result<QString> forbidArming(const QString& text, const QString& link,
                                           const Dialect& dialect);

} // namespace mavtower
