#pragma once

#include "core/config/config.h"
#include "core/runtime/in_process_link.h"
#include "core/runtime/router_client.h"

namespace mavtower {

/// A router that runs in a worker thread of this process, from construction to destruction.
class LocalRouter : public RouterClient {
    Q_OBJECT

public:
    struct Options {
        QString configPath; ///< Only reported, in snapshots.
        /// Refuses every link, recording and discovery of a configuration, so that it touches no
        /// port, device or file. In-process links work. For demonstrations.
        bool isolated = false;
        std::vector<std::weak_ptr<TapReader>> taps; ///< Attached before the first link opens.
    };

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
