#pragma once

#include "core/capture/export/log_writer.h"
#include "core/mavlink/crc.h"
#include "core/mavlink/frame_builder.h"
#include "tests/support/tap_builder.h"

#include <QFile>
#include <QTest>

namespace mavtower::test {

inline Frame attitudeSample(double roll, std::uint8_t sequence = 0, Address source = {1, 1}) {
    return FrameBuilder("ATTITUDE").set(u"roll", roll).build(source, sequence);
}

/// A frame whose sender has another definition of `id`, or one that nobody knows.
inline Frame foreignSample(MessageId id) {
    const Frame model = attitudeSample(1);
    std::vector<std::uint8_t> bytes(model.bytes().begin(), model.bytes().end());
    for (int place = 0; place < 3; ++place) {
        bytes[7 + place] = std::uint8_t(id >> (8 * place));
    }
    sealFrame(bytes, 113);
    return Frame(FrameView(bytes, nullptr));
}

/// A tlog with a frame every 10 ms from TapBuilder::kStart on.
inline void writeSampleLog(const QString& path, int frames,
                           const std::function<Frame(int)>& frameAt) {
    std::string bytes;
    for (int index = 0; index < frames; ++index) {
        appendTlogRecord(bytes, TapBuilder::kStart + index * 10'000LL, frameAt(index).bytes());
    }
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes.data(), qint64(bytes.size()));
}

inline QByteArrayList linesOfFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed().split('\n') : QByteArrayList();
}

} // namespace mavtower::test
