#pragma once

#include "tests/support/sample_logs.h"
#include "tests/support/tap_builder.h"

#include <QFile>
#include <QTest>

namespace mavtower::test {

inline Frame attitudeSample(double roll, std::uint8_t sequence = 0, Address source = {1, 1}) {
    return FrameBuilder("ATTITUDE").set(u"roll", roll).build(source, sequence);
}

/// A frame whose sender has another definition of `id`, or one that nobody knows.
inline Frame foreignSample(MessageId id) {
    const QByteArray bytes = withForeignId(bytesOf(attitudeSample(1)), id);
    return Frame(FrameView(asBytes(bytes), nullptr));
}

/// A tlog with a frame every 10 ms from TapBuilder::kStart on.
inline void writeSampleLog(const QString& path, int frames,
                           const std::function<Frame(int)>& frameAt) {
    QByteArray bytes;
    for (int index = 0; index < frames; ++index) {
        bytes += tlogRecord(TapBuilder::kStart + index * 10'000LL, bytesOf(frameAt(index)));
    }
    QVERIFY(saveFile(path, bytes));
}

inline QByteArrayList linesOfFile(const QString& path) {
    return QFile::exists(path) ? loadFile(path).trimmed().split('\n') : QByteArrayList();
}

} // namespace mavtower::test
