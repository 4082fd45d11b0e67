#include "app/daemon/log_lines.h"

#include "core/base/printable.h"
#include "core/mavlink/frame.h"

#include <QDateTime>

namespace mavtower {
namespace {

QByteArray dotted(Address address) {
    return QByteArray::number(address.system) + '.' + QByteArray::number(address.component);
}

QByteArray describePacket(FrameView frame) {
    QByteArray text = frame.isVerified() ? frame.message()->name.toLatin1() : "UNKNOWN";
    text += " (#" + QByteArray::number(frame.id()) + ") from " + dotted(frame.source());
    // As in mavtables' lines, an empty target shows only if the message always had that field.
    const FieldDef* field = frame.target() ? frame.message()->field(u"target_system") : nullptr;
    const Address target = frame.target().value_or(Address{});
    if (target != Address{} || (field != nullptr && !field->extension)) {
        text += " to " + dotted(target);
    }
    return text + (frame.isV2() ? " (v2.0)" : " (v1.0)");
}

} // namespace

TapReader::Detail LogLines::detailFor(int level) {
    using Detail = TapReader::Detail;
    return level >= 3 ? Detail::Verdicts : level == 2 ? Detail::Frames : Detail::Events;
}

QByteArray LogLines::format(const TapBatch& batch) {
    m_names.clear();
    auto event = batch.events.begin();
    for (const TapFrame& frame : batch.frames) {
        for (; event != batch.events.end() && event->nextFrame <= frame.serial; ++event) {
            appendEvent(*event);
        }
        if (m_level >= 2 && frame.connection != 0 && frame.outcome != Outcome::BadChecksum) {
            appendFrame(batch, frame);
        }
    }
    std::for_each(event, batch.events.end(), [this](const Event& each) { appendEvent(each); });
    return std::exchange(m_text, {});
}

void LogLines::appendEvent(const Event& event) {
    if (event.kind == EventKind::AddressFound && event.address) {
        m_text += stamp(event.time) + "new component " + dotted(*event.address) + " on " +
                  printable(event.connection).toUtf8() + '\n';
    }
}

void LogLines::appendFrame(const TapBatch& batch, const TapFrame& frame) {
    const Bytes bytes = batch.bytesOf(frame);
    const FrameView view(
        bytes, frame.verified ? batch.dialect->message(FrameView(bytes, nullptr).id()) : nullptr);
    const QByteArray subject = describePacket(view) + " source " + nameOf(batch, frame.connection);
    const QByteArray& time = stamp(frame.time);
    m_text.append(time).append("received ").append(subject).append('\n');
    if (m_level < 3) {
        return;
    }
    for (const TapCopy& copy : batch.copiesOf(frame)) {
        if (wasMeant(copy.outcome)) {
            m_text.append(time).append(copy.outcome == Outcome::Accepted ? "accepted "
                                                                         : "rejected ");
            m_text.append(subject)
                .append(" dest ")
                .append(nameOf(batch, copy.connection))
                .append('\n');
        }
    }
}

const QByteArray& LogLines::stamp(UnixMicros time) {
    const std::int64_t second = time / 1'000'000;
    if (std::exchange(m_stampSecond, second) != second) {
        m_stamp =
            QDateTime::fromSecsSinceEpoch(second).toString("yyyy-MM-dd HH:mm:ss  ").toLatin1();
    }
    return m_stamp;
}

const QByteArray& LogLines::nameOf(const TapBatch& batch, ConnectionId id) {
    QByteArray& name = m_names[id];
    if (name.isEmpty()) {
        const TapConnection* connection = batch.connection(id);
        name = connection != nullptr ? printable(connection->name).toUtf8() : "unknown";
    }
    return name;
}

QByteArray formatRemarks(const TapBatch& batch) {
    QByteArray text;
    for (const Event& event : batch.events) {
        switch (event.kind) {
        case EventKind::LinkUp:
        case EventKind::LinkDown:
        case EventKind::Failover:
        case EventKind::CommandBlocked:
        case EventKind::Configuration:
        case EventKind::AlertRaised:
        case EventKind::AlertCleared:
        case EventKind::Notice:
            text += "mavtowerd: " + printable(event.text).toUtf8() + '\n';
            break;
        default:
            break;
        }
    }
    return text;
}

} // namespace mavtower
