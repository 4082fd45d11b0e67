#include "core/transport/dds/cyclone/dds_session.h"

#include "core/transport/dds/cyclone/cyclone_api.h"
#include "core/transport/dds/cyclone/mavros_sample.h"

#include <memory>
#include <unordered_map>

namespace mavtower {
namespace {

constexpr auto kRejoinInterval = 2s;
constexpr int kMavrosHistoryDepth = 1000;

/// ROS 2 puts `rt` before a topic's name. A name without a leading slash is a plain DDS one.
QByteArray ddsTopicName(const QString& name) {
    return (name.startsWith(u'/') ? "rt" + name : name).toUtf8();
}

class Participation {
public:
    Participation(const CycloneApi& api, DdsMailbox& mailbox) : m_api(api), m_mailbox(mailbox) {}
    Participation(const Participation&) = delete;
    Participation& operator=(const Participation&) = delete;

    ~Participation() {
        // Waits for listeners that are running, and deletes all that the participant holds.
        if (m_participant > 0) {
            m_api.dds_delete(m_participant);
        }
    }

    Result<> join(const DdsSettings& settings, const QString& linkName) {
        const Qos named = makeQos();
        m_api.dds_qset_entity_name(named.get(), qUtf8Printable("mavtower " + linkName));
        return m_api
            .create(
                [&] { return m_api.dds_create_participant(settings.domain, named.get(), nullptr); })
            .and_then([&](dds_entity_t participant) {
                m_participant = participant;
                return createEndpoint(settings.subscribe, m_api.dds_create_reader);
            })
            .and_then([&](dds_entity_t) { return createBatchingWriter(settings.publish); })
            .map([&](dds_entity_t writer) { m_writer = writer; });
    }

    void publishUntilClosed() {
        for (std::vector<std::uint8_t> frames;; frames.clear()) {
            std::unique_lock lock(m_mailbox.mutex);
            m_mailbox.outboxFilled.wait(
                lock, [this] { return m_mailbox.closed || !m_mailbox.outbox.empty(); });
            if (m_mailbox.closed) {
                return;
            }
            frames.swap(m_mailbox.outbox);
            const TimePoint deadline = m_mailbox.outboxDeadline;
            if (std::exchange(m_mailbox.wantsRoom, false)) {
                m_mailbox.alertWorker();
            }
            lock.unlock();
            publish(frames, deadline);
        }
    }

private:
    using Qos = std::unique_ptr<dds_qos_t, void (*)(dds_qos_t*)>;

    [[nodiscard]] Qos makeQos() const { return {m_api.dds_create_qos(), m_api.dds_delete_qos}; }

    template <typename Change>
    static void tell(void* self, Change change) {
        DdsMailbox& mailbox = static_cast<Participation*>(self)->m_mailbox;
        const std::scoped_lock lock(mailbox.mutex);
        change(mailbox);
        mailbox.alertWorker();
    }

    void listen(dds_listener_t* listener) const {
        m_api.dds_lset_data_available(listener, [](dds_entity_t reader, void* self) {
            static_cast<Participation*>(self)->receive(reader);
        });
        m_api.dds_lset_publication_matched(listener, [](dds_entity_t, auto status, void* self) {
            tell(self, [&](DdsMailbox& mailbox) { mailbox.state.readers = status.current_count; });
        });
        m_api.dds_lset_subscription_matched(listener, [](dds_entity_t, auto status, void* self) {
            tell(self, [&](DdsMailbox& mailbox) { mailbox.state.writers = status.current_count; });
        });
        m_api.dds_lset_offered_incompatible_qos(listener, [](dds_entity_t, auto, void* self) {
            tell(self, [](DdsMailbox& mailbox) { mailbox.state.incompatibleReader = true; });
        });
    }

    Result<dds_entity_t> createEndpoint(const QString& topicName,
                                        decltype(&dds_create_reader) create) {
        const Qos qos = makeQos();
        m_api.dds_qset_reliability(qos.get(), DDS_RELIABILITY_BEST_EFFORT, 0);
        m_api.dds_qset_history(qos.get(), DDS_HISTORY_KEEP_LAST, kMavrosHistoryDepth);
        m_api.dds_qset_ignorelocal(qos.get(), DDS_IGNORELOCAL_PARTICIPANT);
        const std::unique_ptr<dds_listener_t, void (*)(dds_listener_t*)> listener(
            m_api.dds_create_listener(this), m_api.dds_delete_listener);
        listen(listener.get());
        return m_api
            .create([&] {
                const dds_entity_t topic =
                    m_api.dds_create_topic(m_participant, &mavros_msgs_msg_dds__Mavlink__desc,
                                           ddsTopicName(topicName).constData(), nullptr, nullptr);
                return topic < 0 ? topic : create(m_participant, topic, qos.get(), listener.get());
            })
            .map_error([&](const QString& cause) { return "topic " + topicName + ": " + cause; });
    }

    /// Frames that already wait then share a packet. A writer takes the process-wide setting once,
    /// when it is created.
    Result<dds_entity_t> createBatchingWriter(const QString& topicName) {
        static std::mutex settingMutex;
        const std::scoped_lock lock(settingMutex);
        m_api.dds_write_set_batch(true);
        auto writer = createEndpoint(topicName, m_api.dds_create_writer);
        m_api.dds_write_set_batch(false);
        return writer;
    }

    void publish(Bytes frames, TimePoint deadline) {
        const UnixMicros time = unixMicrosNow();
        while (!frames.empty()) {
            const Bytes frame = frames.first(claimedFrameSize(frames));
            frames = frames.subspan(frame.size());
            const bool late = Clock::now() > deadline;
            if (late ||
                m_api.dds_write(m_writer,
                                &OutgoingSample({frame, nullptr}, time, m_written).sample()) < 0) {
                tell(this, [&](DdsMailbox& mailbox) {
                    std::ranges::copy(frame,
                                      std::back_inserter(late ? mailbox.expired : mailbox.failed));
                });
            } else {
                ++m_written;
            }
        }
        m_api.dds_write_flush(m_writer);
    }

    void receive(dds_entity_t reader) {
        constexpr int kSamplesPerTake = 16;
        for (int count = kSamplesPerTake; count == kSamplesPerTake;) {
            std::array<void*, kSamplesPerTake> samples{};
            std::array<dds_sample_info_t, kSamplesPerTake> infos;
            count = m_api.dds_take(reader, samples.data(), infos.data(), kSamplesPerTake,
                                   kSamplesPerTake);
            if (count <= 0) {
                return;
            }
            tell(this, [&](DdsMailbox& mailbox) {
                for (int at = 0; at < count; ++at) {
                    if (infos[at].valid_data) {
                        const auto& sample = *static_cast<const MavrosSample*>(samples[at]);
                        mailbox.state.lostSamples +=
                            missedBefore(sample, infos[at].publication_handle);
                        deliver(sample, mailbox);
                    }
                }
            });
            m_api.dds_return_loan(reader, samples.data(), count);
        }
    }

    std::uint32_t missedBefore(const MavrosSample& sample, dds_instance_handle_t writer) {
        constexpr std::size_t kMaxWriters = 4096;
        const std::optional<std::uint32_t> number = numberOf(sample);
        if (!number) {
            return 0;
        }
        if (m_expected.size() > kMaxWriters) {
            m_expected.clear();
        }
        std::uint32_t& expected = m_expected.try_emplace(writer, *number).first->second;
        const std::uint32_t gap =
            (*number - std::exchange(expected, *number + 1)) & kSampleNumberMask;
        // A node that passes on the samples of several routers makes their numbers jump about.
        return gap <= kSampleNumberMask / 16 ? gap : 0;
    }

    static void deliver(const MavrosSample& sample, DdsMailbox& mailbox) {
        if (mailbox.inbox.size() >= DdsMailbox::kInboxBytes) {
            ++mailbox.state.overflowedSamples;
        } else if (!appendFrameOf(sample, mailbox.inbox)) {
            ++mailbox.state.badSamples;
        }
    }

    const CycloneApi& m_api;
    DdsMailbox& m_mailbox;
    dds_entity_t m_participant = 0;
    dds_entity_t m_writer = 0;
    std::uint32_t m_written = 0;
    /// The next number of each writer. The mailbox's mutex guards it.
    std::unordered_map<dds_instance_handle_t, std::uint32_t> m_expected;
};

void setProblem(DdsMailbox& mailbox, const QString& problem) {
    const std::scoped_lock lock(mailbox.mutex);
    mailbox.state.problem = problem;
    mailbox.alertWorker();
}

} // namespace

void runDdsSession(const DdsSettings& settings, const QString& linkName, DdsMailbox& mailbox) {
    const Result<CycloneApi>& api = CycloneApi::load();
    if (!api) {
        setProblem(mailbox, api.error());
        return;
    }
    for (bool closed = false; !closed;) {
        {
            Participation participation(*api, mailbox);
            const Result<> joined = participation.join(settings, linkName);
            setProblem(mailbox, joined
                                    ? QString()
                                    : QString("cannot join DDS domain %1: %2")
                                          .arg(QString::number(settings.domain), joined.error()));
            if (joined) {
                participation.publishUntilClosed();
            }
        }
        std::unique_lock lock(mailbox.mutex);
        closed =
            mailbox.outboxFilled.wait_for(lock, kRejoinInterval, [&] { return mailbox.closed; });
    }
}

} // namespace mavtower
