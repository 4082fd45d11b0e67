#include "core/transport/link/event_loop.h"
#include "tests/support/suite.h"

#include <QSocketNotifier>
#include <QThread>
#include <QTimer>

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <memory>

namespace mavtower {

class EventLoopTest : public QObject {
    Q_OBJECT

    /// A thread with the loop. What `owner` is the parent of goes when the thread ends.
    struct Loop {
        Loop() {
            useScalableEventLoop(thread);
            owner->moveToThread(&thread);
            connect(&thread, &QThread::finished, owner, &QObject::deleteLater);
            thread.start();
        }
        ~Loop() {
            thread.quit();
            thread.wait();
        }

        template <typename Work>
        void run(Work work) {
            QMetaObject::invokeMethod(owner, work, Qt::BlockingQueuedConnection);
        }

        QThread thread;
        QObject* owner = new QObject;
    };

    struct SocketPair {
        SocketPair() { socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends.data()); }
        ~SocketPair() {
            close(ends[0]);
            close(ends[1]);
        }

        std::array<int, 2> ends{-1, -1};
    };

private Q_SLOTS:
    void timersFireInOrderUnlessStopped() {
        QString fired;
        std::atomic<bool> done = false;
        Loop loop;
        loop.run([&] {
            auto* stopped = new QTimer(loop.owner);
            connect(stopped, &QTimer::timeout, stopped, [&] { fired += u'x'; });
            QTimer::singleShot(1, loop.owner, [&, stopped] {
                fired += u'a';
                stopped->stop();
            });
            stopped->start(2);
            QTimer::singleShot(3, loop.owner, [&] { fired += u'b'; });
            QTimer::singleShot(20, loop.owner, [&] { done = true; });
            QThread::msleep(5); // The first three are due in one pass.
        });
        QTRY_VERIFY(done);
        QCOMPARE(fired, "ab");
    }

    void aBusyTimerStarvesNeitherSocketsNorPostedEvents() {
        const SocketPair pair;
        std::atomic<int> ticks = 0;
        std::atomic<bool> readable = false;
        Loop loop;
        auto* timer = new QTimer; // It is started here, and moves there while it runs.
        connect(timer, &QTimer::timeout, timer, [&] { ++ticks; });
        timer->start(0);
        timer->moveToThread(&loop.thread);
        QTRY_VERIFY(ticks > 2);
        loop.run([&] {
            timer->setParent(loop.owner);
            connect(new QSocketNotifier(pair.ends[0], QSocketNotifier::Read, loop.owner),
                    &QSocketNotifier::activated, loop.owner, [&] { readable = true; });
        });
        QVERIFY(!readable);
        QCOMPARE(write(pair.ends[1], "x", 1), 1);
        QTRY_VERIFY(readable);
    }

    void aNotifierThatGoesInAPassIsNotActivated() {
        const SocketPair pair;
        QCOMPARE(write(pair.ends[1], "x", 1), 1);
        std::array<std::unique_ptr<QSocketNotifier>, 2> notifiers;
        std::atomic<int> activations = 0;
        Loop loop;
        loop.run([&] {
            for (const auto type : {QSocketNotifier::Read, QSocketNotifier::Write}) {
                notifiers.at(type) = std::make_unique<QSocketNotifier>(pair.ends[0], type);
                connect(notifiers.at(type).get(), &QSocketNotifier::activated, loop.owner,
                        [&, type] {
                            notifiers.at(type)->setEnabled(false);
                            notifiers.at(1 - type).reset();
                            ++activations;
                        });
            }
        });
        QTRY_VERIFY(activations > 0);
        loop.run([&] { notifiers = {}; });
        QCOMPARE(activations.load(), 1);
    }
};

MAVTOWER_TEST(EventLoopTest)

} // namespace mavtower

#include "event_loop_test.moc"
