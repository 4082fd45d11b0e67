#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace mavtower {

/// A value, or a sentence for the user that names the cause of the failure.
template <typename T = void>
using Result = tl::expected<T, QString>;

inline tl::unexpected<QString> failure(QString cause) {
    return tl::unexpected<QString>(std::move(cause));
}

} // namespace mavtower
