#include "core/runtime/local_router.h"

#include "core/runtime/client/pending_calls.h"
#include "core/runtime/worker/worker.h"

#include <QThread>

namespace mavtower {

struct LocalRouter::Threads {
    /// Runs `task` on the worker thread, after all that was posted before.
    template <typename Task>
    void post(Task task) {
        QMetaObject::invokeMethod(
            &mailbox,
            [this, task = std::move(task)]() mutable {
                if (worker != nullptr) {
                    task(*worker);
                }
            },
            Qt::QueuedConnection);
    }

    QThread thread;
    QObject mailbox;
    std::unique_ptr<Worker> worker; ///< Made, used and destroyed on the worker thread.
    /// Compiles configurations. All commands pass through its one thread, to stay in order.
    QThreadPool preparation;
    PendingCalls<ReplyHandler> replies;
    PendingCalls<SnapshotHandler> snapshots;
    QStringList inProcessNames;
};

LocalRouter::LocalRouter(std::shared_ptr<const Config> config)
    : LocalRouter(std::move(config), Options()) {}

LocalRouter::LocalRouter(std::shared_ptr<const Config> config, Options options)
    : m_threads(std::make_unique<Threads>()) {
    PreparedConfig prepared(std::move(config));
    // Qt's own event loop wakes faster than GLib's, which no thread but the main one needs.
    static const bool avoidsGlib = qputenv("QT_NO_THREADED_GLIB", "1");
    Q_UNUSED(avoidsGlib)
    Threads& threads = *m_threads;
    threads.preparation.setMaxThreadCount(1);
    threads.thread.setObjectName("router");
    threads.mailbox.moveToThread(&threads.thread);
    QMetaObject::invokeMethod(
        &threads.mailbox,
        [&threads, prepared = std::move(prepared), options = std::move(options)]() mutable {
            threads.worker = std::make_unique<Worker>(std::move(prepared), std::move(options));
        },
        Qt::QueuedConnection);
    threads.thread.start();
}

LocalRouter::~LocalRouter() {
    m_threads->preparation.waitForDone();
    m_threads->post([threads = m_threads.get()](Worker&) {
        threads->worker.reset();
        threads->thread.quit();
    });
    m_threads->thread.wait();
}

void LocalRouter::execute(Command command, QObject* context, ReplyHandler handler) {
    const auto respond =
        [this, call = m_threads->replies.add(context, std::move(handler))](const Reply& reply) {
            QMetaObject::invokeMethod(
                this, [this, call, reply] { m_threads->replies.answer(call, reply); },
                Qt::QueuedConnection);
        };
    m_threads->preparation.start([threads = m_threads.get(), respond, command = std::move(command),
                                  extraLinks = m_threads->inProcessNames] {
        const auto* change = std::get_if<ApplyConfig>(&command);
        if (change == nullptr) {
            threads->post([respond, command](Worker& worker) { respond(worker.execute(command)); });
            return;
        }
        CheckedConfig checked = checkConfig(change->text, extraLinks);
        const QString name = change->fileName.isEmpty() ? "configuration" : change->fileName;
        const QString remarks = formatDiagnostics(checked.diagnostics, name, change->text);
        if (checked.config == nullptr) {
            threads->post([respond, remarks](Worker& worker) { respond(worker.refuse(remarks)); });
            return;
        }
        threads->post(
            [respond, remarks, applied = *change,
             prepared = PreparedConfig(std::move(checked.config))](Worker& worker) mutable {
                Reply reply = worker.apply(std::move(prepared), applied);
                reply.text = remarks;
                respond(reply);
            });
    });
}

void LocalRouter::fetchSnapshot(std::uint64_t eventsAfter, QObject* context,
                                SnapshotHandler handler) {
    const std::uint64_t call = m_threads->snapshots.add(context, std::move(handler));
    m_threads->post([this, call, eventsAfter](Worker& worker) {
        QMetaObject::invokeMethod(
            this,
            [this, call,
             snapshot = std::make_shared<const Snapshot>(worker.snapshot(eventsAfter))] {
                m_threads->snapshots.answer(call, snapshot);
            },
            Qt::QueuedConnection);
    });
}

void LocalRouter::attachTap(std::weak_ptr<TapReader> reader) {
    m_threads->post(
        [reader = std::move(reader)](Worker& worker) { worker.tapHub().attach(reader); });
}

InProcessLink LocalRouter::openLink(const QString& name, const LinkPolicy& policy) {
    auto channel = std::make_shared<InProcessChannel>([threads = m_threads.get()] {
        threads->post([](Worker& worker) { worker.links().serveInProcess(); });
    });
    m_threads->inProcessNames.append(name);
    m_threads->inProcessNames.removeDuplicates();
    m_threads->post([name, policy, channel](Worker& worker) {
        worker.links().addInProcess(name, policy, channel);
    });
    return InProcessLink(channel);
}

} // namespace mavtower
