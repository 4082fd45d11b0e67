#include "core/runtime/worker/signing_keeper.h"

#include "core/runtime/worker/signing_store.h"

#include <algorithm>

namespace mavtower {
namespace {

/// After a kill, a sender that does not take our time is refused for up to this long.
constexpr SigningTime kBoundLead = 4s / kSigningTick;
/// With less than this left, the bound is raised, so that steady traffic never waits for the disk.
constexpr SigningTime kLeastBoundLead = 2s / kSigningTick;

} // namespace

SigningKeeper::SigningKeeper(SigningStates& states, std::function<void()> onRaised)
    : m_states(states), m_onRaised(std::move(onRaised)) {
    m_patience.setSingleShot(true);
    m_patience.setInterval(500ms);
    QObject::connect(&m_patience, &QTimer::timeout, &m_patience, [this] {
        // A slow save is no problem yet if the last one still covers all that has come.
        if (std::ranges::none_of(m_states, [](const auto& each) {
                return each.second.latest > each.second.stored;
            })) {
            m_patience.start();
            return;
        }
        stopWaiting("The disk is slow to save the signing timestamps");
    });
    m_pause.setSingleShot(true);
    m_pause.setInterval(1s);
}

SigningKeeper::~SigningKeeper() {
    m_thread.waitForDone();
    for (const auto& [key, state] : m_states) {
        if (state.latest > state.floor) {
            std::ignore = saveSigningBound(key, state.latest, m_saved[key]);
        }
    }
}

void SigningKeeper::adopt(const PreparedConfig& prepared) {
    for (const auto& [key, floor] : prepared.signingFloors) {
        const SigningTime stored = m_problem.isEmpty() ? floor : SigningState::kUnbounded;
        m_states.try_emplace(key, SigningState{.floor = floor, .latest = floor, .stored = stored});
    }
}

void SigningKeeper::poll() {
    if (m_saving || m_pause.isActive()) {
        return;
    }
    Bounds due;
    for (const auto& [key, state] : m_states) {
        if (state.latest > state.floor && state.latest + kLeastBoundLead > m_saved[key]) {
            due[key] = state.latest + kBoundLead;
        }
    }
    if (!due.empty()) {
        save(due);
    }
}

void SigningKeeper::save(const Bounds& bounds) {
    m_saving = true;
    m_patience.start();
    m_thread.start([this, bounds] {
        Result<> result;
        for (const auto& [key, bound] : bounds) {
            if (const Result<> saved = saveSigningBound(key, bound, 0); !saved) {
                result = saved;
            }
        }
        QMetaObject::invokeMethod(
            &m_patience, [this, bounds, result] { finishSave(bounds, result); },
            Qt::QueuedConnection);
    });
}

void SigningKeeper::finishSave(const Bounds& bounds, const Result<>& result) {
    m_saving = false;
    m_patience.stop();
    if (!result) {
        m_pause.start();
        stopWaiting(result.error());
        return;
    }
    m_problem.clear();
    for (const auto& [key, bound] : bounds) {
        m_saved[key] = bound;
    }
    for (auto& [key, state] : m_states) {
        state.stored = std::max(state.floor, m_saved[key]);
    }
    m_onRaised();
}

// The aircraft must stay under control, whatever the disk does.
void SigningKeeper::stopWaiting(const QString& problem) {
    m_problem = problem + ". After a restart, frames that are stamped ahead of this computer's "
                          "clock could be replayed.";
    for (auto& [key, state] : m_states) {
        state.stored = SigningState::kUnbounded;
    }
    m_onRaised();
}

} // namespace mavtower
