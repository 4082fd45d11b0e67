#pragma once

#include "core/base/result.h"

#include <cerrno>
#include <cstdio>

namespace mavtower {

/// Writes to standard output. A full disk is a failure, so that no script goes on with half of it.
[[nodiscard]] inline Result<> print(const QByteArray& text) {
    if (std::fwrite(text.constData(), 1, text.size(), stdout) != std::size_t(text.size()) ||
        std::fflush(stdout) != 0) {
        return failure("Cannot write: " + qt_error_string(errno));
    }
    return {};
}

} // namespace mavtower
