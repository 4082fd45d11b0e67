#include "tests/support/running_router.h"

#include <QEventLoop>
#include <QTimer>

namespace mavtower::test {

Snapshot snapshotOf(RouterClient& router) {
    Snapshot result;
    QEventLoop loop;
    router.fetchSnapshot(0, &loop, [&](const std::shared_ptr<const Snapshot>& snapshot) {
        result = *snapshot;
        loop.quit();
    });
    QTimer::singleShot(60s, &loop, &QEventLoop::quit);
    loop.exec();
    return result;
}

Reply executeOn(RouterClient& router, Command command) {
    Reply result{false, "no answer"};
    QEventLoop loop;
    router.execute(std::move(command), &loop, [&](const Reply& reply) {
        result = reply;
        loop.quit();
    });
    QTimer::singleShot(60s, &loop, &QEventLoop::quit);
    loop.exec();
    return result;
}

} // namespace mavtower::test
