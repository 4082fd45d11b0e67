#include "core/mavlink/crc.h"

#include "core/mavlink/frame.h"

namespace mavtower {
namespace {

constexpr std::size_t kCrcSlices = 8;

// Table n advances a byte by n more zero bytes, so that eight look-ups can run side by side.
constexpr auto kCrcTables = [] {
    std::array<std::array<std::uint16_t, 256>, kCrcSlices> tables{};
    for (unsigned byte = 0; byte < 256; ++byte) {
        unsigned crc = byte;
        for (auto& table : tables) {
            for (int bit = 0; bit < 8; ++bit) {
                crc = (crc >> 1) ^ ((crc & 1) != 0 ? 0x8408 : 0);
            }
            table[byte] = std::uint16_t(crc);
        }
    }
    return tables;
}();

// No two entries of the first table share a high byte, so a step can be undone.
constexpr auto kCrcIndexByHighByte = [] {
    std::array<std::uint8_t, 256> indexes{};
    for (unsigned index = 0; index < 256; ++index) {
        indexes[kCrcTables[0][index] >> 8] = std::uint8_t(index);
    }
    return indexes;
}();

std::size_t checksumOffset(Bytes frame) {
    return FrameView(frame, nullptr).headerSize() + frame[1];
}

} // namespace

std::uint16_t crcWith(std::uint16_t crc, std::uint8_t byte) {
    return (crc >> 8) ^ kCrcTables[0][(crc ^ byte) & 0xFF];
}

std::uint16_t crcOf(Bytes bytes, std::uint16_t crc) {
    const auto& t = kCrcTables;
    for (; bytes.size() >= kCrcSlices; bytes = bytes.subspan(kCrcSlices)) {
        const std::uint8_t* b = bytes.data();
        crc = t[7][(crc ^ b[0]) & 0xFF] ^ t[6][(crc >> 8) ^ b[1]] ^ t[5][b[2]] ^ t[4][b[3]] ^
              t[3][b[4]] ^ t[2][b[5]] ^ t[1][b[6]] ^ t[0][b[7]];
    }
    for (const std::uint8_t byte : bytes) {
        crc = crcWith(crc, byte);
    }
    return crc;
}

std::optional<std::uint8_t> crcExtraFor(std::uint16_t crc, std::uint16_t checksum) {
    const auto extra = std::uint8_t(kCrcIndexByHighByte[checksum >> 8] ^ crc);
    return crcWith(crc, extra) == checksum ? std::optional(extra) : std::nullopt;
}

std::uint16_t frameCrc(Bytes frame) {
    return crcOf(frame.subspan(1, checksumOffset(frame) - 1));
}

void sealFrame(std::span<std::uint8_t> frame, std::uint8_t crcExtra) {
    const std::uint16_t checksum = crcWith(frameCrc(frame), crcExtra);
    const std::size_t at = checksumOffset(frame);
    frame[at] = std::uint8_t(checksum);
    frame[at + 1] = std::uint8_t(checksum >> 8);
}

} // namespace mavtower
