#pragma once

#include "core/runtime/client/router_client.h"

#include <QTimer>

namespace mavtower::test {

/// Reports whatever a test puts in `state`, for what is slow or needs hardware to bring about.
class ScriptedRouter : public RouterClient {
public:
    Snapshot state{.generation = 1, .configText = "default_action accept;"};
    std::vector<Command> commands;

    void execute(Command command, QObject* context, ReplyHandler handler) override {
        commands.push_back(std::move(command));
        QTimer::singleShot(0, context, [handler] { handler({.ok = true, .generation = 1}); });
    }
    void fetchSnapshot(std::uint64_t /*eventsAfter*/, QObject* context,
                       SnapshotHandler handler) override {
        QTimer::singleShot(0, context,
                           [handler, copy = std::make_shared<Snapshot>(state)] { handler(copy); });
        state.events.clear();
    }
    void attachTap(std::weak_ptr<TapReader> /*reader*/) override {}
};

} // namespace mavtower::test
