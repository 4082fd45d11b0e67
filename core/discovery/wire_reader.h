#pragma once

#include "core/base/bytes.h"

#include <QString>
#include <QtEndian>

namespace mavtower {

/// Reads RTPS values from untrusted bytes. A read past the end gives zeros or nothing, and leaves
/// the reader failed.
class WireReader {
public:
    WireReader(Bytes bytes, bool littleEndian) : m_bytes(bytes), m_littleEndian(littleEndian) {}

    [[nodiscard]] bool failed() const { return m_failed; }
    [[nodiscard]] bool isLittleEndian() const { return m_littleEndian; }
    [[nodiscard]] std::size_t remaining() const { return m_bytes.size() - m_offset; }

    Bytes take(std::size_t count) {
        m_failed = m_failed || count > remaining();
        if (m_failed) {
            return {};
        }
        m_offset += count;
        return m_bytes.subspan(m_offset - count, count);
    }

    template <typename T>
    T read() {
        const Bytes bytes = take(sizeof(T));
        if (m_failed) {
            return 0;
        }
        return m_littleEndian ? qFromLittleEndian<T>(bytes.data())
                              : qFromBigEndian<T>(bytes.data());
    }

    /// A length, and that many bytes.
    Bytes readOctets() {
        take(-m_offset % 4);
        return take(read<quint32>());
    }

    QString readString() {
        const Bytes bytes = readOctets();
        return QString::fromUtf8(
            QByteArrayView(bytes.data(), std::ranges::find(bytes, 0) - bytes.begin()));
    }

private:
    Bytes m_bytes;
    std::size_t m_offset = 0;
    bool m_littleEndian;
    bool m_failed = false;
};

inline QString toHex(Bytes bytes) {
    return QString::fromLatin1(toByteArray(bytes).toHex());
}

} // namespace mavtower
