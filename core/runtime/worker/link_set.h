#pragma once

#include "core/config/links/link_config.h"
#include "core/routing/router.h"
#include "core/runtime/client/snapshot.h"
#include "core/runtime/worker/in_process_transport.h"
#include "core/transport/link/exchange.h"
#include "core/transport/serial/serial_ports.h"

#include <list>

namespace mavtower {

/// The running links. It changes only those that a new configuration changes, so that the others
/// keep their sockets, addresses and queues.
class LinkSet {
public:
    /// An isolated set opens no configured link.
    LinkSet(Exchange& exchange, bool isolated);
    ~LinkSet();
    LinkSet(const LinkSet&) = delete;
    LinkSet& operator=(const LinkSet&) = delete;

    /// Closes, renames and changes. New links open in openMissing(), once the rules are in place.
    void reconcile(const std::vector<LinkConfig>& configs);
    void openMissing();
    [[nodiscard]] Result<> pause(const QString& name, bool paused);

    void addInProcess(const QString& name, const LinkPolicy& policy,
                      std::shared_ptr<InProcessChannel> channel);
    void serveInProcess();

    void wokeFromSleep(Duration slept);
    /// Reports each link whose state has changed. Call a few times a second.
    void reportChanges();
    [[nodiscard]] std::vector<LinkStatus> status() const;
    [[nodiscard]] std::vector<Alert> alerts() const;
    /// Null in an isolated set. The ports are watched from the first call on.
    [[nodiscard]] SerialPorts* serialPorts();

private:
    struct Running {
        Running(Exchange& exchange, const QString& name, const LinkPolicy& policy);
        ~Running();
        Running(const Running&) = delete;
        Running& operator=(const Running&) = delete;

        [[nodiscard]] LinkCondition condition() const;

        Router& router;
        RouterLink& routerLink;
        LinkPort port;
        std::optional<LinkSettings> settings; ///< Empty for an in-process link.
        std::unique_ptr<Link> link;           ///< Null while it is paused.
        bool paused = false;
        bool wasUp = false;
        std::optional<LinkCondition> reported;
    };

    [[nodiscard]] std::unique_ptr<Link> makeLink(Running& running);
    void change(Running& running, const LinkConfig& config);

    Exchange& m_exchange;
    bool m_isolated;
    std::unique_ptr<SerialPorts> m_serialPorts;
    std::list<Running> m_configured;
    std::list<Running> m_inProcess;
};

} // namespace mavtower
