#pragma once

#include "core/flight/parameter_table.h"

#include <deque>

namespace mavtower {

/// What one station has asked of one table, and the answers that it is still to get.
class ParameterReader {
public:
    /// Whether there is room for one more request.
    [[nodiscard]] bool hasRoom() const;
    /// A list starts again, as on an autopilot.
    void askList();
    void askValue(std::size_t index) { m_values.push_back(index); }
    /// `file` is empty if somebody's download has yet to bring it.
    void open(const FtpPacket& request, Address asker, std::optional<ParameterFile> file);
    [[nodiscard]] bool hasOpen(std::uint8_t session) const {
        return m_file && m_file->open.session == session;
    }
    /// A read of the open file, or any close.
    void askOfFile(const FtpPacket& request, Address asker);
    void closeFile() { m_file.reset(); }
    /// The table has been dropped: nothing more of it is given.
    void abandon();

    [[nodiscard]] bool waits() const;
    /// Empty if there is nothing to send now.
    [[nodiscard]] std::optional<Frame> next(const ParameterTable& table, Address source,
                                            std::uint8_t sequence, TimePoint now);

private:
    struct Request {
        FtpPacket packet;
        Address asker;
    };
    struct File {
        FtpPacket open;
        bool withDefaults = false;
        std::optional<ParameterFile> contents;
        QByteArray bytes; ///< Empty until the first read has told its size.
        bool failed = false;
    };
    struct List {
        std::vector<bool> sent;
        std::size_t next = 0;
    };

    [[nodiscard]] std::optional<std::size_t> nextOfList(const ParameterTable& table, TimePoint now);
    void askChangedValues(const ParameterFile& file, const ParameterTable& table);
    /// Moves a burst on to its next packet.
    [[nodiscard]] std::optional<FtpPacket> answer(FtpPacket& request, const ParameterTable& table,
                                                  TimePoint now);

    std::optional<List> m_listed;
    std::deque<std::size_t> m_values;
    std::optional<File> m_file;
    std::deque<Request> m_requests;
};

} // namespace mavtower
