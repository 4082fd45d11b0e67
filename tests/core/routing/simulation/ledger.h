#pragma once

#include "tests/core/routing/simulation/network.h"

namespace mavtower::test {

/// Which numbered commands and texts must arrive where, and how often.
class Ledger {
public:
    static constexpr int kAnyNumber = 1000;

    struct Debt {
        QString what; ///< "command" or "text".
        int number = 0;
        const Node* to = nullptr;
        TimePoint due;
        int least = 1;
        int most = 1;
        const Node* via = nullptr; ///< Nothing is owed unless it got this far.
    };

    explicit Ledger(Network& network) : m_network(network) {}

    /// Debts of one number to one node add up.
    void owe(const Debt& debt);
    /// What is not yet due there may be lost.
    void forgive(const Node& to);
    /// What is not yet due there may come again.
    void allowCopies(const Node& to);
    /// Checks that what is due has come. Call it each second.
    void collect();
    /// Checks that nothing has come too often. Returns how many were owed, and came.
    int close();

private:
    Network& m_network;
    std::map<std::pair<int, QString>, Debt> m_debts; ///< By number and receiver.
};

} // namespace mavtower::test
