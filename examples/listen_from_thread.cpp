// Runs a router, and talks to it from two threads of this program: one plays an aircraft, and the
// other waits for that aircraft's heartbeat.

#include "core/mavlink/frame_builder.h"
#include "core/runtime/local_router.h"

#include <QCoreApplication>

#include <cstdio>
#include <thread>

int main(int argc, char** argv) {
    using namespace mavtower;
    const QCoreApplication application(argc, argv);

    // Add links here to reach real aircraft: usb { } or udp { port 14550; }
    const QString text = "default_action accept;";
    const CheckedConfig checked = checkConfig(text);
    if (checked.config == nullptr) {
        std::fputs(qUtf8Printable(formatDiagnostics(checked.diagnostics, "example", text)), stderr);
        return 1;
    }
    LocalRouter router(checked.config);

    InProcessLink station = router.openLink("station");
    station.addAddress({255, 190});

    const std::jthread aircraft([link = router.openLink("aircraft")]() mutable {
        link.send(FrameBuilder("HEARTBEAT").set(u"type", 2).set(u"autopilot", 3).build({1, 1}));
    });

    const std::optional<Frame> frame = station.nextFrame(5s);
    if (!frame || !frame->view().isVerified()) {
        std::puts("nothing came");
        return 1;
    }
    std::printf("%s from %s\n", qPrintable(frame->view().message()->name),
                qPrintable(frame->view().source().toString()));
    return 0;
}
