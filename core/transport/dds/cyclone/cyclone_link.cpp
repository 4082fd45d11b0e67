#include "core/transport/dds/cyclone/dds_session.h"
#include "core/transport/dds/dds_link.h"
#include "core/transport/link/link_port.h"

#include <future>

namespace mavtower {
namespace {

/// Small, so that a backlog stays in the router's queue, where priority works.
constexpr std::size_t kOutboxBytes = std::size_t(4) << 10;

/// Leaving a domain takes a while, and the worker must not wait. The program's exit does, so that
/// other participants hear the goodbye.
void finishInBackground(std::future<void> session) {
    static std::mutex mutex;
    static std::vector<std::future<void>> sessions;
    const std::scoped_lock lock(mutex);
    std::erase_if(sessions,
                  [](auto& each) { return each.wait_for(0s) == std::future_status::ready; });
    sessions.push_back(std::move(session));
}

QString counted(std::uint64_t count, const char* noun) {
    return QString("%1 %2%3").arg(count).arg(noun, count == 1 ? "" : "s");
}

class CycloneLink : public Link {
public:
    CycloneLink(LinkPort& linkPort, const DdsSettings& settings)
        : Link(linkPort), m_settings(settings) {
        m_mailbox->wakeWorker = [this] {
            QMetaObject::invokeMethod(this, [this] { readMailbox(); }, Qt::QueuedConnection);
        };
        m_session =
            std::async(std::launch::async, [settings, name = linkPort.name(), mailbox = m_mailbox] {
                runDdsSession(settings, name, *mailbox);
            });
    }

    ~CycloneLink() override {
        std::unique_lock lock(m_mailbox->mutex);
        m_mailbox->closed = true;
        const std::vector<std::uint8_t> unsent = std::exchange(m_mailbox->outbox, {});
        lock.unlock();
        m_mailbox->outboxFilled.notify_one();
        countLost(unsent, Outcome::LinkDown);
        finishInBackground(std::move(m_session));
    }

    [[nodiscard]] LinkCondition condition() const override {
        if (!m_state.problem.isEmpty()) {
            return {LinkState::Down, m_state.problem};
        }
        QString reason =
            QString("%1 and %2 matched in domain %3")
                .arg(counted(m_state.readers, "reader"), counted(m_state.writers, "writer"))
                .arg(m_settings.domain);
        if (m_state.incompatibleReader && m_state.readers == 0) {
            reason += "; a reader's QoS does not fit: it must be best effort and volatile";
        }
        if (m_state.badSamples > 0) {
            reason += "; " + counted(m_state.badSamples, "sample") + " held no frame";
        }
        if (m_state.lostSamples > 0) {
            reason += "; " + counted(m_state.lostSamples, "sample") + " lost on the way";
        }
        if (m_state.overflowedSamples > 0) {
            reason += "; " + counted(m_state.overflowedSamples, "sample") + " came too fast";
        }
        return {m_channel ? LinkState::Up : LinkState::Waiting, reason};
    }

private:
    void readMailbox() {
        std::unique_lock lock(m_mailbox->mutex);
        m_mailbox->workerAlerted = false;
        port().countDropped(Outcome::Overrun,
                            m_mailbox->state.overflowedSamples - m_state.overflowedSamples);
        m_state = m_mailbox->state;
        m_received.swap(m_mailbox->inbox);
        const std::vector<std::uint8_t> failed = std::exchange(m_mailbox->failed, {});
        const std::vector<std::uint8_t> expired = std::exchange(m_mailbox->expired, {});
        lock.unlock();

        const bool matched = m_state.readers + m_state.writers > 0;
        if (!m_channel && (matched || !m_received.empty())) {
            const QString name = QString("dds:%1:").arg(m_settings.domain) + m_settings.publish;
            m_channel = port().open({.name = name}, [this] { fillOutbox(); });
        }
        countLost(failed, Outcome::SendFailed);
        countLost(expired, Outcome::TooOld);
        if (!m_received.empty()) {
            m_channel->receive(m_received);
            m_received.clear();
        }
        if (!matched) {
            m_channel.reset();
            m_waitsForRoom = false;
        } else if (m_waitsForRoom) {
            fillOutbox();
        }
    }

    void fillOutbox() {
        std::array<std::uint8_t, kOutboxBytes> buffer;
        std::unique_lock lock(m_mailbox->mutex);
        while (m_mailbox->outbox.size() < kOutboxBytes) {
            lock.unlock();
            const std::size_t size = m_channel->take(buffer, buffer.size());
            lock.lock();
            if (size == 0) {
                break;
            }
            if (m_mailbox->outbox.empty()) {
                m_mailbox->outboxDeadline = Clock::now() + port().policy().maxDelay;
            }
            m_mailbox->outbox.insert(m_mailbox->outbox.end(), buffer.begin(),
                                     buffer.begin() + size);
        }
        m_waitsForRoom = m_mailbox->wantsRoom = m_mailbox->outbox.size() >= kOutboxBytes;
        lock.unlock();
        m_mailbox->outboxFilled.notify_one();
    }

    void countLost(Bytes frames, Outcome reason) {
        if (m_channel) {
            m_channel->countLost(frames, reason);
            return;
        }
        for (; !frames.empty(); frames = frames.subspan(claimedFrameSize(frames))) {
            port().countDropped(reason);
        }
    }

    DdsSettings m_settings;
    std::shared_ptr<DdsMailbox> m_mailbox = std::make_shared<DdsMailbox>();
    std::future<void> m_session;
    DdsState m_state;
    std::vector<std::uint8_t> m_received;
    bool m_waitsForRoom = false;
    std::unique_ptr<Channel> m_channel;
};

} // namespace

std::unique_ptr<Link> makeDdsLink(LinkPort& port, const DdsSettings& settings) {
    return std::make_unique<CycloneLink>(port, settings);
}

} // namespace mavtower
