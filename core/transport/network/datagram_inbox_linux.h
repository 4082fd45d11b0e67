#pragma once

#include "core/transport/network/datagram_socket.h"
#include "core/transport/network/read_share.h"

#include <QSocketNotifier>

namespace mavtower {

/// Owns a UDP descriptor, and reads from it a bounded share in each pass of the event loop.
class DatagramInbox {
public:
    static constexpr std::size_t kBatch = 64;

    /// With `common`, this is for a peer that is set apart. Its earlier datagrams may still wait in
    /// `common`, so those are read first. `common` and `handlers` must outlive this one.
    DatagramInbox(int descriptor, const DatagramSocket::Handlers& handlers,
                  DatagramInbox* common = nullptr);
    ~DatagramInbox();
    DatagramInbox(const DatagramInbox&) = delete;
    DatagramInbox& operator=(const DatagramInbox&) = delete;

    [[nodiscard]] int descriptor() const { return m_descriptor; }
    [[nodiscard]] std::uint32_t overruns() const;

private:
    void onReadable();
    /// Returns whether it has read all that waited.
    bool read();
    [[nodiscard]] std::uint32_t memoryInfo(std::size_t index) const;

    int m_descriptor;
    const DatagramSocket::Handlers& m_handlers;
    ReadShare m_share{1, kBatch};
    std::uint64_t m_datagramsRead = 0;
    Endpoint m_lastSender;
    DatagramInbox* m_common;
    /// Once the common inbox has read this many datagrams, none from before the split is left
    /// there.
    std::uint64_t m_commonOwesUntil = 0;
    QSocketNotifier m_readable;
};

} // namespace mavtower
