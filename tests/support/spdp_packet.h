#pragma once

#include <QByteArray>
#include <QtEndian>

namespace mavtower::test {

/// Composes a little-endian SPDP datagram.
class SpdpBuilder {
public:
    /// `number` makes the participant's key.
    explicit SpdpBuilder(quint32 number, const QByteArray& vendor = "0110")
        : m_header("RTPS\x02\x03" + QByteArray::fromHex(vendor) + "mavtower" +
                   word(qbswap(number))) {}

    static QByteArray word(quint32 value) {
        QByteArray bytes(4, 0);
        qToLittleEndian(value, bytes.data());
        return bytes;
    }

    SpdpBuilder& parameter(quint16 id, QByteArray value) {
        value.append(-value.size() & 3, '\0');
        m_parameters += word(id | value.size() << 16) + value;
        return *this;
    }
    SpdpBuilder& name(const QByteArray& text) {
        return parameter(0x62, word(text.size() + 1) + text + '\0');
    }
    SpdpBuilder& userData(const QByteArray& data) {
        return parameter(0x2c, word(data.size()) + data);
    }
    SpdpBuilder& lease(qint32 seconds) { return parameter(0x02, word(seconds) + word(0)); }
    SpdpBuilder& writer(const QByteArray& hex) {
        m_writer = hex;
        return *this;
    }

    [[nodiscard]] QByteArray announce() const {
        return data(0x05, QByteArray::fromHex("00030000") + m_parameters + word(1));
    }
    [[nodiscard]] QByteArray leave() const {
        return data(0x03, QByteArray::fromHex("71000400 00000003") + word(1));
    }

private:
    [[nodiscard]] QByteArray data(quint8 flags, const QByteArray& rest) const {
        const QByteArray body =
            QByteArray::fromHex("00001000 00000000" + m_writer) + word(0) + word(1) + rest;
        return m_header + word(0x15 | flags << 8 | body.size() << 16) + body;
    }

    QByteArray m_header;
    QByteArray m_writer = "000100c2";
    QByteArray m_parameters;
};

} // namespace mavtower::test
