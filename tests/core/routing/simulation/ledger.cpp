#include "tests/core/routing/simulation/ledger.h"

namespace mavtower::test {
namespace {

QString describe(const Ledger::Debt& debt) {
    return QString("number %1 came to %2 %3 times, not %4 to %5")
        .arg(debt.number)
        .arg(debt.to->name())
        .arg(debt.to->timesHeard(debt.number))
        .arg(debt.least)
        .arg(debt.most);
}

} // namespace

void Ledger::owe(const Debt& debt) {
    const auto [entry, isNew] = m_debts.try_emplace({debt.number, debt.to->name()}, debt);
    if (!isNew) {
        entry->second.due = debt.due;
        entry->second.least += debt.least;
        entry->second.most += debt.most;
    }
}

void Ledger::forgive(const Node& to) {
    for (auto& [key, debt] : m_debts) {
        if (debt.to == &to && debt.due >= m_network.now()) {
            debt.least = 0;
        }
    }
}

void Ledger::allowCopies(const Node& to) {
    for (auto& [key, debt] : m_debts) {
        if (debt.to == &to && debt.due >= m_network.now()) {
            debt.most = kAnyNumber;
        }
    }
}

void Ledger::collect() {
    for (const auto& [key, debt] : m_debts) {
        if (debt.due <= m_network.now() && debt.due > m_network.now() - 1s &&
            debt.to->timesHeard(debt.number) < debt.least &&
            (debt.via == nullptr || debt.via->timesHeard(debt.number) > 0)) {
            m_network.breach("each " + debt.what + " arrives", describe(debt));
        }
    }
}

int Ledger::close() {
    int paid = 0;
    for (const auto& [key, debt] : m_debts) {
        const int heard = debt.to->timesHeard(debt.number);
        if (heard > debt.most) {
            m_network.breach("no " + debt.what + " arrives twice", describe(debt));
        }
        paid += std::min(heard, debt.least);
    }
    return paid;
}

} // namespace mavtower::test
