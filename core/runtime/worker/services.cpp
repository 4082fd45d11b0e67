#include "core/runtime/worker/services.h"

#include "core/runtime/worker/signing_store.h"

namespace mavtower {

Services::Services(Router& router, TapHub& tapHub) : m_router(router), m_tapHub(tapHub) {
    m_threads.setMaxThreadCount(3); // A stuck disk can block two of them.
}

Services::~Services() {
    m_threads.waitForDone();
    saveSigningStates();
}

void Services::configure(const Config& config) {
    if (std::exchange(m_recordSettings, config.record) != config.record) {
        m_tapHub.publish();
        discard(std::move(m_recorder));
        m_recorder = config.record ? std::make_shared<Recorder>(config.record->directory) : nullptr;
        if (m_recorder != nullptr) {
            m_tapHub.attach(m_recorder->reader());
        }
    }
    if (std::exchange(m_configuredDomains, config.discoveryDomains) != config.discoveryDomains) {
        updateDomains();
    }
}

void Services::watchDomains(std::vector<int> domains) {
    m_watchedDomains = std::move(domains);
    updateDomains();
}

void Services::updateDomains() {
    std::vector<int> domains = m_configuredDomains;
    domains.insert(domains.end(), m_watchedDomains.begin(), m_watchedDomains.end());
    std::ranges::sort(domains);
    domains.erase(std::unique(domains.begin(), domains.end()), domains.end());
    m_discovery.setDomains(domains);
}

void Services::poll(TimePoint now) {
    for (Event& event : m_discovery.takeEvents()) {
        m_router.tap().report(std::move(event), now);
    }
    if (!m_signingSaved.within(1s, now) && !m_saving) {
        m_signingSaved.set(now);
        saveSigningStates();
    }
}

void Services::saveSigningStates() {
    std::map<QString, SigningState> changed;
    for (const auto& [name, state] : m_router.signingStates()) {
        if (m_savedSigning[name] != state) {
            changed[name] = m_savedSigning[name] = state;
        }
    }
    if (changed.empty()) {
        return;
    }
    m_saving = true;
    m_threads.start([this, states = std::move(changed)] {
        QString problem;
        for (const auto& [name, state] : states) {
            if (const Result<> saved = saveSigningState(name, state); !saved) {
                problem = saved.error();
            }
        }
        const std::lock_guard lock(m_signingProblemMutex);
        m_signingProblem = problem;
        m_saving = false;
    });
}

void Services::discard(std::shared_ptr<const void> garbage) {
    if (garbage != nullptr) {
        // The last copy of the task may be destroyed on this thread, so the task itself empties the
        // box.
        auto box = std::make_shared<std::shared_ptr<const void>>(std::move(garbage));
        m_threads.start([box] { box->reset(); });
    }
}

std::vector<Alert> Services::alerts() const {
    std::vector<Alert> all;
    if (const QString problem = m_recorder != nullptr ? m_recorder->status().problem : QString();
        !problem.isEmpty()) {
        all.push_back({AlertKind::Disk, "recording", problem});
    }
    const std::lock_guard lock(m_signingProblemMutex);
    if (!m_signingProblem.isEmpty()) {
        all.push_back({AlertKind::Disk, "signing timestamps", m_signingProblem});
    }
    return all;
}

void Services::describe(Snapshot& snapshot) const {
    if (m_recorder != nullptr) {
        snapshot.recording = m_recorder->status();
    }
    snapshot.participants = m_discovery.participants();
    snapshot.discovery = m_discovery.domains();
}

} // namespace mavtower
