#pragma once

#include <QPointer>

#include <map>

namespace mavtower {

/// Handlers that wait for an answer. They stay on the caller's thread; only their number travels.
template <typename Handler>
class PendingCalls {
public:
    std::uint64_t add(QObject* context, Handler handler) {
        m_calls.emplace(++m_lastNumber, std::pair{QPointer(context), std::move(handler)});
        return m_lastNumber;
    }

    template <typename Answer>
    void answer(std::uint64_t number, const Answer& value) {
        const auto call = m_calls.extract(number);
        if (call && call.mapped().first && call.mapped().second) {
            call.mapped().second(value);
        }
    }

    template <typename Answer>
    void answerAll(const Answer& value) {
        while (!m_calls.empty()) {
            answer(m_calls.begin()->first, value);
        }
    }

private:
    std::map<std::uint64_t, std::pair<QPointer<QObject>, Handler>> m_calls;
    std::uint64_t m_lastNumber = 0;
};

} // namespace mavtower
