#pragma once

#include "core/base/time.h"
#include "core/mavlink/frame.h"
#include "tests/support/dice.h"

#include <QByteArray>

#include <deque>
#include <map>
#include <memory>
#include <vector>

namespace mavtower::test {

class Network;
class Node;
struct Wire;

/// The clock moves in these steps, and no wire is quicker.
inline constexpr Duration kStep = 50ms;

/// Where a node meets a wire.
struct Plug {
    Node* node = nullptr;
    Wire* wire = nullptr;
    std::size_t port = 0; ///< Plugs on one port of an autopilot carry the same bytes.
    bool sends = true;    ///< A cut spares what is under way already.
    bool hears = true;
    TimePoint lastArrival{};
    int carried = 0; ///< Frames that have come to it.
};

/// Carries each frame, in order, to all of its other plugs. It never loses or repeats what a
/// station asks of an aircraft, so only a router can.
struct Wire {
    Duration delay{};
    Duration jitter{};
    int lossPercent = 0;
    int repeatPercent = 0;
    bool isStar = false; ///< The other plugs hear only the first.
    QString name;
    std::deque<Plug> plugs;
};

class Node {
public:
    Node(Network& network, QString name) : m_network(network), m_name(std::move(name)) {}
    virtual ~Node() = default;

    [[nodiscard]] const QString& name() const { return m_name; }
    /// How often the command or text with this number has come.
    [[nodiscard]] int timesHeard(int number) const;

protected:
    friend class Network;
    virtual void receive(Plug& plug, FrameView frame) = 0;
    virtual void step() {}

    Network& m_network;
    std::vector<Plug*> m_plugs;

private:
    QString m_name;
    std::map<int, int> m_heard;
};

/// Nodes and wires on a made-up clock, with the story of the run and the promises broken in it.
class Network {
public:
    explicit Network(unsigned seed) : dice(seed) {}

    template <typename Kind, typename... Arguments>
    Kind& add(Arguments&&... arguments) {
        m_nodes.push_back(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
        return static_cast<Kind&>(*m_nodes.back());
    }
    Wire& lay(Wire wire);
    Plug& plug(Node& node, Wire& wire, std::size_t port = 0);

    void send(const Plug& from, FrameView frame);
    void step();
    [[nodiscard]] TimePoint now() const { return m_now; }
    [[nodiscard]] std::size_t underWay() const { return m_underWay.size(); }
    [[nodiscard]] std::deque<Wire>& wires() { return m_wires; }

    /// For a command or a text, which carries it.
    [[nodiscard]] int newNumber() { return ++m_lastNumber; }
    template <typename Value>
    [[nodiscard]] Value oneOf(std::initializer_list<Value> choices) {
        return std::data(choices)[dice.below(int(choices.size()))];
    }

    void tell(const QString& what);
    /// Only the first breach of each promise is told.
    void breach(const QString& promise, const QString& how);
    [[nodiscard]] const QStringList& story() const { return m_story; }
    [[nodiscard]] const QStringList& broken() const { return m_broken; }

    Dice dice;

private:
    TimePoint m_now{1h};
    std::vector<std::unique_ptr<Node>> m_nodes;
    std::deque<Wire> m_wires;
    std::multimap<TimePoint, std::pair<Plug*, Frame>> m_underWay;
    int m_lastNumber = 0;
    QStringList m_story;
    QStringList m_broken;
};

} // namespace mavtower::test
