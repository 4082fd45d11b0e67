// Stands in for a ROS 2 node on Fast DDS, in domain 0. It publishes on the sink topic each sample
// that it is given on standard input, and prints each one from the source topic. A sample is a line
// of hex: the plain CDR of its members. It leaves when its input ends.

#include <fastdds/dds/domain/DomainParticipant.hpp>
#include <fastdds/dds/domain/DomainParticipantFactory.hpp>
#include <fastdds/dds/publisher/DataWriter.hpp>
#include <fastdds/dds/publisher/Publisher.hpp>
#include <fastdds/dds/subscriber/DataReader.hpp>
#include <fastdds/dds/subscriber/SampleInfo.hpp>
#include <fastdds/dds/subscriber/Subscriber.hpp>
#include <fastdds/rtps/transport/UDPv4TransportDescriptor.h>

#include <cstdio>
#include <iostream>

namespace {

using namespace eprosima::fastdds::dds;
using eprosima::fastrtps::rtps::SerializedPayload_t;
using Sample = std::vector<unsigned char>;

constexpr std::array<unsigned char, 4> kLittleEndianCdr{0, 1, 0, 0};

class MavlinkType : public TopicDataType {
public:
    MavlinkType() {
        setName("mavros_msgs::msg::dds_::Mavlink_");
        m_typeSize = 1024;
        m_isGetKeyDefined = false;
    }

    bool serialize(void* data, SerializedPayload_t* payload) override {
        const Sample& sample = *static_cast<Sample*>(data);
        std::ranges::copy(sample, std::ranges::copy(kLittleEndianCdr, payload->data).out);
        payload->encapsulation = CDR_LE;
        payload->length = kLittleEndianCdr.size() + sample.size();
        return true;
    }
    bool deserialize(SerializedPayload_t* payload, void* data) override {
        static_cast<Sample*>(data)->assign(payload->data + kLittleEndianCdr.size(),
                                           payload->data + payload->length);
        return true;
    }
    std::function<std::uint32_t()> getSerializedSizeProvider(void* /*data*/) override {
        return [this] { return m_typeSize; };
    }
    void* createData() override { return new Sample; }
    void deleteData(void* data) override { delete static_cast<Sample*>(data); }
    bool getKey(void* /*data*/, InstanceHandle_t* /*handle*/, bool /*md5*/) override {
        return false;
    }
};

class Printer : public DataReaderListener {
    void on_data_available(DataReader* reader) override {
        Sample sample;
        for (SampleInfo info;
             reader->take_next_sample(&sample, &info) == ReturnCode_t::RETCODE_OK;) {
            if (info.valid_data) {
                for (const unsigned byte : sample) {
                    std::printf("%02x", byte);
                }
                std::puts("");
                std::fflush(stdout);
            }
        }
    }
};

template <typename Qos>
Qos mavrosQos() {
    Qos qos;
    qos.reliability().kind = BEST_EFFORT_RELIABILITY_QOS;
    qos.durability().kind = VOLATILE_DURABILITY_QOS;
    qos.history().depth = 100;
    qos.data_sharing().off();
    return qos;
}

} // namespace

int main() {
    DomainParticipantQos qos;
    qos.name("fastdds-peer");
    const std::string enclave = "enclave=/survey;";
    qos.user_data().data_vec({enclave.begin(), enclave.end()});
    qos.transport().use_builtin_transports = false;
    qos.transport().user_transports = {
        std::make_shared<eprosima::fastdds::rtps::UDPv4TransportDescriptor>()};
    DomainParticipantFactory* factory = DomainParticipantFactory::get_instance();
    DomainParticipant* participant = factory->create_participant(0, qos);
    const TypeSupport type(new MavlinkType);
    type.register_type(participant);
    const auto topic = [&](const char* name) {
        return participant->create_topic(name, type.get_type_name(), TOPIC_QOS_DEFAULT);
    };
    Printer printer;
    participant->create_subscriber(SUBSCRIBER_QOS_DEFAULT)
        ->create_datareader(topic("rt/uas1/mavlink_source"), mavrosQos<DataReaderQos>(), &printer);
    DataWriter* writer =
        participant->create_publisher(PUBLISHER_QOS_DEFAULT)
            ->create_datawriter(topic("rt/uas1/mavlink_sink"), mavrosQos<DataWriterQos>());

    for (std::string line; std::getline(std::cin, line);) {
        Sample sample;
        for (std::size_t at = 0; at < line.size(); at += 2) {
            sample.push_back(std::stoi(line.substr(at, 2), nullptr, 16));
        }
        writer->write(&sample);
    }
    participant->delete_contained_entities();
    factory->delete_participant(participant);
}
