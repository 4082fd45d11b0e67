#pragma once

#include <QRandomGenerator>
#include <QStringList>

namespace mavtower::test {

/// Repeatable choices, for texts and traffic that are too large to shrink.
class Dice {
public:
    explicit Dice(quint32 seed) : m_random(seed) {}

    /// From 0 to `count` - 1.
    int below(int count) { return m_random.bounded(count); }
    bool oneIn(int count) { return below(count) == 0; }
    QString number(int count) { return QString::number(below(count)); }
    QString oneOf(const QStringList& choices) { return choices[below(int(choices.size()))]; }

private:
    QRandomGenerator m_random;
};

} // namespace mavtower::test
