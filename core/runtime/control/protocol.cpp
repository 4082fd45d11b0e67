#include "core/runtime/control/protocol.h"

#include "core/base/overloaded.h"
#include "core/runtime/control/json_members.h"

#include <QJsonDocument>

#include <cstring>

namespace mavtower {
namespace {

constexpr std::array<const char*, std::variant_size_v<Command>> kCommandNames{
    "apply",    "confirm", "undo",     "pause",           "release_usb",
    "use_port", "forget",  "use_path", "request_streams", "watch_domains"};

template <std::size_t kIndex = 0>
bool readCommand(const QString& name, const QJsonValue& arguments, Command& command) {
    if constexpr (kIndex == kCommandNames.size()) {
        return false;
    } else {
        if (name != QLatin1String(kCommandNames[kIndex])) {
            return readCommand<kIndex + 1>(name, arguments, command);
        }
        json::read(arguments, command.emplace<kIndex>());
        return true;
    }
}

// Both ends are on one machine and speak one version, so plain structs travel as they are.
template <typename T>
QString packed(const std::vector<T>& items) {
    const auto* bytes = reinterpret_cast<const char*>(items.data());
    return QString::fromLatin1(
        QByteArray::fromRawData(bytes, qsizetype(items.size()) * qsizetype(sizeof(T))).toBase64());
}

template <typename T>
void unpack(const QJsonValue& text, std::vector<T>& items) {
    const QByteArray bytes = QByteArray::fromBase64(text.toString().toLatin1());
    items.resize(bytes.size() / sizeof(T));
    std::copy_n(bytes.constData(), items.size() * sizeof(T), reinterpret_cast<char*>(items.data()));
}

} // namespace

QByteArray toLine(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray encodeRequest(const ControlRequest& request) {
    QJsonObject object{{"protocol", kControlProtocol}, {"id", qint64(request.id)}};
    std::visit(Overloaded{[&](const Command& command) {
                              object["request"] = kCommandNames[command.index()];
                              object["arguments"] = std::visit(
                                  [](const auto& each) { return json::write(each); }, command);
                          },
                          [&](const SnapshotRequest& snapshot) {
                              object["request"] = "snapshot";
                              object["events_after"] = qint64(snapshot.eventsAfter);
                              object["known_generation"] = qint64(snapshot.knownGeneration);
                          },
                          [&](const TapRequest& tap) {
                              object["request"] = "tap";
                              object["detail"] = int(tap.detail);
                          }},
               request.body);
    return toLine(object);
}

Result<ControlRequest> decodeRequest(const QByteArray& line) {
    QJsonParseError error{};
    const QJsonObject object = QJsonDocument::fromJson(line, &error).object();
    if (error.error != QJsonParseError::NoError) {
        return failure("the request is not JSON: " + error.errorString());
    }
    if (object["protocol"] != kControlProtocol) {
        return failure("the router is mavtower " MAVTOWER_VERSION
                       ", which speaks another control protocol");
    }
    const auto id = std::uint64_t(object["id"].toInteger());
    const QString name = object["request"].toString();
    if (name == u"snapshot") {
        return ControlRequest{
            id, SnapshotRequest{std::uint64_t(object["events_after"].toInteger()),
                                std::uint64_t(object["known_generation"].toInteger())}};
    }
    if (name == u"tap") {
        const int detail =
            std::clamp(object["detail"].toInt(), 0, int(TapReader::Detail::Verdicts));
        return ControlRequest{id, TapRequest{TapReader::Detail(detail)}};
    }
    ControlRequest request{id};
    if (readCommand(name, object["arguments"], std::get<Command>(request.body))) {
        return request;
    }
    return failure(QString("unknown request \"%1\"").arg(name.left(40)));
}

QJsonObject toJson(const Snapshot& snapshot) {
    QJsonObject object = json::write(snapshot).toObject();
    QJsonArray connections = object.take("connections").toArray();
    for (qsizetype index = 0; index < connections.size(); ++index) {
        QJsonArray addresses;
        for (const RouteStatus& route : snapshot.connections[index].routes) {
            addresses.append(route.address.toString());
        }
        QJsonObject connection = connections[index].toObject();
        connection["addresses"] = addresses;
        connections[index] = connection;
    }
    object["connections"] = connections;
    return object;
}

Snapshot snapshotFromJson(const QJsonObject& object) {
    Snapshot snapshot;
    json::read(object, snapshot);
    return snapshot;
}

QJsonObject toJson(const Reply& reply) {
    return json::write(reply).toObject();
}

Reply replyFromJson(const QJsonObject& object) {
    Reply reply;
    json::read(object, reply);
    return reply;
}

QJsonObject toJson(const TapReader::Delivery& delivery) {
    QJsonArray batches;
    const std::vector<TapConnection>* previous = nullptr;
    for (const std::shared_ptr<const TapBatch>& batch : delivery.batches) {
        QJsonObject object{
            {"generation", qint64(batch->generation)}, {"frames", packed(batch->frames)},
            {"bytes", packed(batch->bytes)},           {"copies", packed(batch->copies)},
            {"late_drops", packed(batch->lateDrops)},  {"events", json::write(batch->events)}};
        if (std::exchange(previous, batch->connections.get()) != batch->connections.get()) {
            object["connections"] = json::write(*batch->connections);
        }
        batches.append(object);
    }
    return {{"batches", batches}, {"skipped", qint64(delivery.skippedFrames)}};
}

TapReader::Delivery deliveryFromJson(const QJsonObject& object) {
    TapReader::Delivery delivery{{}, std::uint64_t(object["skipped"].toInteger())};
    auto connections = std::make_shared<std::vector<TapConnection>>();
    for (const QJsonValue each : object["batches"].toArray()) {
        auto batch = std::make_shared<TapBatch>();
        json::read(each["generation"], batch->generation);
        json::read(each["events"], batch->events);
        unpack(each["frames"], batch->frames);
        unpack(each["bytes"], batch->bytes);
        unpack(each["copies"], batch->copies);
        unpack(each["late_drops"], batch->lateDrops);
        if (each["connections"].isArray()) {
            connections = std::make_shared<std::vector<TapConnection>>();
            json::read(each["connections"], *connections);
        }
        batch->connections = connections;
        delivery.batches.push_back(std::move(batch));
    }
    return delivery;
}

} // namespace mavtower
