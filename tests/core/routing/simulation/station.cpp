#include "tests/core/routing/simulation/station.h"

namespace mavtower::test {

Station::Station(Network& network, const QString& name, Habits habits)
    : Node(network, name), m_habits(habits), m_phase(network.oneOf({0, 0, 1, 7, 13}) * kStep) {
    network.tell(QString("%1 is %2%3%4")
                     .arg(name, habits.address.toString(),
                          habits.beats ? "" : ", sends no heartbeat",
                          habits.countsUp ? "" : ", never counts up"));
}

Station::Habits Station::anyHabits(Network& network) {
    return {network.oneOf<Address>({{255, 190}, {255, 190}, {255, 0}, {254, 190}}),
            !network.dice.oneIn(4), !network.dice.oneIn(4), !network.dice.oneIn(4)};
}

Frame Station::command(Address aircraft, int number) {
    constexpr int kUserCommand = 31010;
    return speak(FrameBuilder("COMMAND_LONG")
                     .to(aircraft)
                     .set(u"command", kUserCommand)
                     .set(u"param1", number));
}

void Station::askForStreams(Address aircraft) {
    speak(FrameBuilder("REQUEST_DATA_STREAM")
              .to(aircraft)
              .set(u"req_message_rate", 4)
              .set(u"start_stop", 1));
}

Frame Station::speak(const FrameBuilder& message) {
    const Frame frame = message.build(m_habits.address, m_habits.countsUp ? m_sequence++ : 0);
    send(frame);
    return frame;
}

void Station::send(FrameView frame) {
    m_network.send(plug(), frame);
}

void Station::step() {
    if (m_habits.beats && m_network.now().time_since_epoch() % 1s == m_phase) {
        const int named = m_habits.namesNoAutopilot ? 1 : 0;

        speak(FrameBuilder("HEARTBEAT").set(u"type", 6 * named).set(u"autopilot", 8 * named));
    }
}

void Station::receive(Plug& /*plug*/, FrameView frame) {
    if (frame.id() == message::kGlobalPositionInt) {
        Sight& sight = m_sights[frame.source()];
        const Duration taken = std::int64_t(fieldNumber(frame, u"lat")) * 1ms;
        if (sight.taken) {
            sight.step = std::min(sight.step.value_or(Duration::max()), taken - *sight.taken);
        }
        sight.time = m_network.now();
        sight.taken = taken;
    }
}

} // namespace mavtower::test
