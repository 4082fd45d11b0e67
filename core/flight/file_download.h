#pragma once

#include "core/flight/ftp.h"

#include <map>

namespace mavtower {

/// Puts a file together from the answers to somebody's FTP reads, in whatever order they come.
class FileDownload {
public:
    static constexpr std::uint32_t kMostBytes = 256 * 1024;

    /// `open` is the request that starts it.
    FileDownload(const FtpPacket& open, Address asker)
        : m_asker(asker), m_session(open.session), m_openAnswer(std::uint16_t(open.sequence + 1)) {}

    enum class Step : std::uint8_t {
        Unrelated,
        Refused,
        GoesOn,
        FilledGap, ///< This piece was read later than those behind it.
    };
    Step noteAnswer(const FtpPacket& answer, Address target);

    /// What the answer to the open said. ArduPilot only estimates it for the files that it makes
    /// up.
    [[nodiscard]] std::optional<std::uint32_t> claimedSize() const { return m_claimedSize; }
    /// An end has been seen, and no gap is known. Pieces before the end may still be missing, since
    /// ArduPilot does not always tell where it is.
    [[nodiscard]] bool mayBeWhole() const { return m_sawEnd && m_ahead.empty(); }
    /// Up to the first gap.
    [[nodiscard]] const QByteArray& bytes() const { return m_bytes; }

private:
    Address m_asker;
    std::uint8_t m_session;
    std::uint16_t m_openAnswer;
    std::optional<std::uint32_t> m_claimedSize;
    QByteArray m_bytes;
    std::map<std::uint32_t, QByteArray> m_ahead; ///< Pieces behind a gap, by offset.
    qsizetype m_largestPiece = 0;
    bool m_sawEnd = false;
};

} // namespace mavtower
