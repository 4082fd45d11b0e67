// Times what the window does with a large log. Usage: log-index-bench FILE

#include "core/capture/log/log_cursor.h"

#include <QRandomGenerator>

#include <sys/resource.h>

#include <cstdio>

int main(int argc, char** argv) {
    using namespace mavtower;
    const TimePoint start = Clock::now();
    const auto index = LogIndex::open(argc > 1 ? argv[1] : "", Dialect::builtIn());
    if (!index) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(index.error()));
        return 1;
    }
    LogCursor cursor(*index);
    while (!(*index)->progress().finished && !cursor.at(0)) {
        std::this_thread::sleep_for(1ms);
    }
    std::printf("first row after %.3f s\n", toSeconds(Clock::now() - start));
    while (!(*index)->progress().finished) {
        std::this_thread::sleep_for(10ms);
    }
    const LogIndex::Progress done = (*index)->progress();
    std::printf("%ju rows of %ju bytes after %.2f s\n", done.rows, done.bytesTotal,
                toSeconds(Clock::now() - start));

    constexpr int kJumps = 2000;
    const TimePoint jumpsStart = Clock::now();
    for (int jump = 0; jump < kJumps; ++jump) {
        if (done.rows == 0 || !cursor.at(QRandomGenerator::global()->generate64() % done.rows)) {
            std::fprintf(stderr, "A row cannot be read. %s\n", qUtf8Printable(done.problem));
            return 1;
        }
    }
    std::printf("%.0f us per random row\n", toSeconds(Clock::now() - jumpsStart) * 1e6 / kJumps);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%ld MB peak memory\n", usage.ru_maxrss / 1000);
    return 0;
}
