#pragma once

#include <QByteArray>

namespace mavtower::test {

/// What a UART makes of bytes that were sent at some baud rate, which may not be its own. As on a
/// USB adapter, a character with a framing error is delivered all the same.
inline QByteArray heardByUart(const QByteArray& sent, int sendRate, int listenRate) {
    const auto bits = double(sent.size()) * 10;
    const auto levelAt = [&](double time) {
        const auto bit = qsizetype(time);
        if (time >= bits || bit % 10 == 9) {
            return true;
        }
        return bit % 10 != 0 && (sent[bit / 10] >> (bit % 10 - 1) & 1) != 0;
    };
    const double bitTime = double(sendRate) / listenRate;
    QByteArray heard;
    for (qsizetype edge = 0; double(edge) < bits; ++edge) {
        if (levelAt(double(edge)) || (edge > 0 && !levelAt(double(edge - 1)))) {
            continue;
        }
        int byte = 0;
        for (int bit = 0; bit < 8; ++bit) {
            byte |= int(levelAt(double(edge) + (bit + 1.5) * bitTime)) << bit;
        }
        heard.append(char(byte));
        edge += qsizetype(9.5 * bitTime);
    }
    return heard;
}

} // namespace mavtower::test
