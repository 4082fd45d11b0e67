#pragma once

#include <QByteArray>
#include <QByteArrayView>

#include <cstdint>
#include <span>

namespace mavtower {

using Bytes = std::span<const std::uint8_t>;

inline Bytes asBytes(QByteArrayView view) {
    return {reinterpret_cast<const std::uint8_t*>(view.data()), std::size_t(view.size())};
}

inline QByteArray toByteArray(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), qsizetype(bytes.size())};
}

} // namespace mavtower
