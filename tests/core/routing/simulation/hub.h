#pragma once

#include "tests/core/routing/simulation/network.h"
#include "tests/support/engine.h"

#include <QHash>

namespace mavtower::test {

/// A router in the network. It checks what no router may ever do, and that it accounts for each
/// copy.
class Hub : public Node {
public:
    /// Unless it keeps vehicles apart, each one's telemetry goes up to the others.
    Hub(Network& network, const QString& name, bool keepsVehiclesApart);

    /// The link is named after the wire, unless a name is given.
    Plug& join(Wire& wire, LinkPolicy policy = {}, LineTraits traits = {},
               const QString& link = {});
    /// The peer closes its connection, and opens another.
    void redial(Plug& plug);
    /// The peer speaks from another port, and its old connection leads nowhere.
    void changePort(Plug& plug);
    void stall(Plug& plug, bool stalled);
    /// Applies other rules. None rejects what is owed.
    void swapRules();

    [[nodiscard]] Engine& engine() { return m_engine; }

private:
    struct Socket {
        QString link;
        LineTraits traits;
        Connection* connection = nullptr;
    };

    void receive(Plug& plug, FrameView frame) override;
    void step() override;
    void sendOn(const Plug& plug, const Connection& connection);
    void account();

    Engine m_engine;
    bool m_keepsVehiclesApart;
    MessageId m_rejected = 0;
    std::map<const Plug*, Socket> m_sockets;
    QHash<QByteArray, ConnectionId> m_cameBy;    ///< 0 if more than one has brought the frame.
    std::map<ConnectionId, std::int64_t> m_owed; ///< Copies accepted, less those dropped later.
    std::uint64_t m_lastEvent = 0;
};

} // namespace mavtower::test
