#pragma once

#include "tests/support/dice.h"
#include "tests/support/frames.h"

#include <QProcess>
#include <QTest>

namespace mavtower::test {

/// Somebody else's router, which runs as long as this object lives.
class OtherRouter {
public:
    OtherRouter(const QString& program, const QStringList& arguments) {
        m_process.setProcessChannelMode(QProcess::MergedChannels);
        m_process.start(program, arguments);
    }
    ~OtherRouter() {
        m_process.kill();
        m_process.waitForFinished();
    }

    const QString& out() { return m_out += m_process.readAll(); }
    bool finish() { return m_process.waitForFinished() && m_process.exitCode() == 0; }

private:
    QProcess m_process;
    QString m_out;
};

/// One row for each of MAVTOWER_SEEDS seeds. Skips unless `variable` names a program.
inline void addSeedRows(const char* variable) {
    if (qEnvironmentVariableIsEmpty(variable)) {
        QSKIP(qPrintable(u"%1 names no program to compare with"_qs.arg(variable)));
    }
    QTest::addColumn<int>("seed");
    for (int seed = 1; seed <= std::max(3, qEnvironmentVariableIntValue("MAVTOWER_SEEDS"));
         ++seed) {
        QTest::addRow("%d", seed) << seed;
    }
}

/// Who speaks through each of three peers. System 1 is behind two of them.
inline const std::vector<std::vector<Address>> kPeerAddresses{
    {{1, 1}, {1, 100}, {2, 1}}, {{255, 190}, {1, 191}}, {{129, 1}, {129, 2}}};
inline const QStringList kComparedMessages{"PING",     "ATTITUDE", "COMMAND_LONG",
                                           "SET_MODE", "VFR_HUD",  "PARAM_SET"};

inline Address randomAddress(Dice& dice) {
    const auto& addresses = kPeerAddresses[dice.below(3)];
    return addresses[dice.below(int(addresses.size()))];
}

/// The frames that each peer sends. `otherTargets` adds to the addresses that exist.
inline std::vector<QList<QByteArray>> randomTraffic(Dice& dice,
                                                    const std::vector<Address>& otherTargets) {
    std::vector<QList<QByteArray>> traffic;
    for (const auto& sources : kPeerAddresses) {
        QList<QByteArray>& frames = traffic.emplace_back();
        for (std::uint8_t sequence = 0; sequence < 30; ++sequence) {
            const Address target = dice.oneIn(2)
                                       ? randomAddress(dice)
                                       : otherTargets[dice.below(int(otherTargets.size()))];
            frames.append(bytesOf(
                FrameBuilder(dice.oneOf(kComparedMessages))
                    .to(target)
                    .build(sources[dice.below(int(sources.size()))], sequence,
                           dice.oneIn(3) ? FrameBuilder::Version::V1 : FrameBuilder::Version::V2)));
        }
    }
    return traffic;
}

/// Sorted, since priorities and threads may reorder what waits.
inline QStringList sortedHex(const QList<QByteArray>& frames) {
    QStringList lines;
    for (const QByteArray& frame : frames) {
        if (kComparedMessages.contains(viewOf(frame).message()->name)) {
            lines.append(frame.toHex());
        }
    }
    lines.sort();
    return lines;
}

} // namespace mavtower::test
