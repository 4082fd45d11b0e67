#include "core/runtime/unix_signals.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace mavtower {
namespace {

constexpr std::array kHandledSignals{SIGINT, SIGTERM, SIGHUP};
std::array<int, 2> signalPipe{-1, -1};

void forwardSignal(int number) {
    const int saved = errno;
    const auto byte = char(number);
    [[maybe_unused]] const ssize_t written = write(signalPipe[1], &byte, 1);
    errno = saved;
}

void setSignalHandler(int number, void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    sigaction(number, &action, nullptr);
}

} // namespace

UnixSignals::UnixSignals() {
    if (pipe(signalPipe.data()) != 0) {
        return;
    }
    for (const int descriptor : signalPipe) {
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
    connect(&m_notifier, &QSocketNotifier::activated, this, [this] {
        for (char number = 0; read(signalPipe[0], &number, 1) == 1;) {
            Q_EMIT number == SIGHUP ? reloadRequested() : quitRequested();
        }
    });
    m_notifier.setSocket(signalPipe[0]);
    m_notifier.setEnabled(true);
    for (const int number : kHandledSignals) {
        setSignalHandler(number, forwardSignal);
    }
    // Neither a reader of the log that goes away nor a limit on file size may end the routing.
    setSignalHandler(SIGPIPE, SIG_IGN);
    setSignalHandler(SIGXFSZ, SIG_IGN);
}

UnixSignals::~UnixSignals() {
    for (const int number : kHandledSignals) {
        setSignalHandler(number, SIG_DFL);
    }
    m_notifier.setEnabled(false);
    for (int& descriptor : signalPipe) {
        close(std::exchange(descriptor, -1));
    }
}

} // namespace mavtower
