#pragma once

#include "core/config/config.h"
#include "core/runtime/client/router_client.h"
#include "core/runtime/client/router_options.h"
#include "core/runtime/in_process/in_process_link.h"

namespace mavtower {

/// A router that runs in a worker thread of this process, from construction to destruction.
class LocalRouter : public RouterClient {
    Q_OBJECT

public:
    using Options = RouterOptions;

    /// Throws std::invalid_argument if `config` is null.
    explicit LocalRouter(std::shared_ptr<const Config> config);
    LocalRouter(std::shared_ptr<const Config> config, Options options);
    ~LocalRouter() override;

    void execute(Command command, QObject* context, ReplyHandler handler) override;
    void fetchSnapshot(std::uint64_t eventsAfter, QObject* context,
                       SnapshotHandler handler) override;
    void attachTap(std::weak_ptr<TapReader> reader) override;

    /// Rules can name the link. It outlives changes of configuration.
    [[nodiscard]] InProcessLink openLink(const QString& name, const LinkPolicy& policy = {});

private:
    struct Threads;
    std::unique_ptr<Threads> m_threads;
};

} // namespace mavtower
