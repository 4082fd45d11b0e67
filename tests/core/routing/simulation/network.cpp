#include "tests/core/routing/simulation/network.h"

#include "core/mavlink/field_value.h"
#include "core/mavlink/message_ids.h"

#include <QLoggingCategory>

namespace mavtower::test {
namespace {

Q_LOGGING_CATEGORY(trace, "simulation", QtInfoMsg)

/// 0 unless it is a command or a text.
int numberIn(FrameView frame) {
    if (frame.id() == message::kStatusText) {
        return toByteArray(frame.payload().subspan(1)).toInt();
    }
    return frame.id() == message::kCommandLong ? int(fieldNumber(frame, u"param1")) : 0;
}

QString stampOf(TimePoint time) {
    return QString::number(toSeconds(time - TimePoint(1h)), 'f', 2);
}

} // namespace

int Node::timesHeard(int number) const {
    const auto found = m_heard.find(number);
    return found != m_heard.end() ? found->second : 0;
}

Wire& Network::lay(Wire wire) {
    wire.name = QString("wire%1").arg(m_wires.size());
    return m_wires.emplace_back(std::move(wire));
}

Plug& Network::plug(Node& node, Wire& wire, std::size_t port) {
    tell(QString("%1, port %2, is on %3: %4+%5 ms, %6% lost")
             .arg(node.name(), QString::number(port), wire.name)
             .arg(wire.delay / 1ms)
             .arg(wire.jitter / 1ms)
             .arg(wire.lossPercent));
    node.m_plugs.push_back(&wire.plugs.emplace_back(Plug{&node, &wire, port}));
    return wire.plugs.back();
}

void Network::send(const Plug& from, FrameView frame) {
    Wire& wire = *from.wire;
    const bool isSpared =
        frame.id() == message::kCommandLong || frame.id() == message::kRequestDataStream;
    for (Plug& to : wire.plugs) {
        const bool isInRange = !wire.isStar || &from == &wire.plugs[0] || &to == &wire.plugs[0];
        if (&to == &from || !from.sends || !to.hears || !isInRange ||
            (!isSpared && dice.below(100) < wire.lossPercent)) {
            continue;
        }
        const Duration delay = wire.delay + dice.below(int(wire.jitter / 1ms) + 1) * 1ms;
        to.lastArrival = std::max(to.lastArrival, m_now + std::max(delay, kStep));
        m_underWay.emplace(to.lastArrival, std::pair(&to, Frame(frame)));
        if (dice.below(100) < wire.repeatPercent && !isSpared && numberIn(frame) == 0) {
            m_underWay.emplace(to.lastArrival, std::pair(&to, Frame(frame)));
        }
    }
}

void Network::step() {
    m_now += kStep;
    while (!m_underWay.empty() && m_underWay.begin()->first <= m_now) {
        const auto [to, frame] = m_underWay.extract(m_underWay.begin()).mapped();
        const FrameView view = frame;
        const int number = numberIn(view);
        qCDebug(trace).noquote() << stampOf(m_now) << to->wire->name << "brings" << to->node->name()
                                 << view.message()->name << "of" << view.source().toString()
                                 << "sequence" << view.sequence() << "number" << number;
        ++to->carried;
        ++to->node->m_heard[number];
        to->node->receive(*to, view);
    }
    for (const std::unique_ptr<Node>& node : m_nodes) {
        node->step();
    }
}

void Network::tell(const QString& what) {
    m_story.append(stampOf(m_now) + u' ' + what);
    qCDebug(trace).noquote() << m_story.last();
}

void Network::breach(const QString& promise, const QString& how) {
    if (!m_broken.contains(promise)) {
        m_broken.append(promise);
        tell(QString("BROKEN: %1: %2").arg(promise, how));
    }
}

} // namespace mavtower::test
