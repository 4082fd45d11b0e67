#include "tests/support/watched_router.h"

#include "core/config/config_source.h"
#include "tests/support/running_router.h"
#include "tests/support/sample_logs.h"

#include <QDir>
#include <QRegularExpression>

#include <unistd.h>

namespace mavtower::test {
namespace {

template <typename Status, typename Key>
Status statusWith(const std::vector<Status>& all, Key key, const QString& value) {
    const auto found = std::ranges::find(all, value, key);
    return found == all.end() ? Status{} : *found;
}

} // namespace

QString profileRules() {
    static const QRegularExpression block("^(usb|udp|record) *\\{[^}]*\\}",
                                          QRegularExpression::MultilineOption);
    return builtInProfile().remove(block);
}

Snapshot WatchedRouter::snapshot() {
    return process().state() == QProcess::Running ? snapshotOf(m_remote) : Snapshot{};
}

Reply WatchedRouter::execute(Command command) {
    return executeOn(m_remote, std::move(command));
}

LinkStatus WatchedRouter::linkNamed(const QString& name) {
    return statusWith(snapshot().links, &LinkStatus::name, name);
}

PortStatus WatchedRouter::portAt(const QString& device) {
    return statusWith(snapshot().ports, &PortStatus::device, device);
}

ConnectionStatus WatchedRouter::firstOn(const QString& link) {
    return statusWith(snapshot().connections, &ConnectionStatus::link, link);
}

std::vector<ConnectionStatus> WatchedRouter::connectionsOn(const QString& link) {
    std::vector<ConnectionStatus> all = snapshot().connections;
    std::erase_if(all, [&](const ConnectionStatus& one) { return one.link != link; });
    return all;
}

bool WatchedRouter::reaches(const QString& link, Address address) {
    return std::ranges::any_of(connectionsOn(link), [&](const ConnectionStatus& one) {
        return std::ranges::count(one.routes, address, &RouteStatus::address) > 0;
    });
}

std::uint64_t WatchedRouter::droppedOn(const QString& link, Outcome reason) {
    const Snapshot now = snapshot();
    std::uint64_t total = statusWith(now.links, &LinkStatus::name, link).dropped[reason];
    for (const ConnectionStatus& one : now.connections) {
        total += one.link == link ? one.dropped[reason] : 0;
    }
    return total;
}

QString WatchedRouter::processFile(const QString& name) {
    return QString("/proc/%1/%2").arg(process().processId()).arg(name);
}

qsizetype WatchedRouter::openFiles() {
    return QDir(processFile("fd")).entryList(QDir::AllEntries | QDir::System).size();
}

Duration WatchedRouter::processorTime() {
    constexpr int kUserTicks = 13, kSystemTicks = 14;
    const QByteArrayList fields = loadFile(processFile("stat")).split(' ');
    const qint64 ticks = fields.at(kUserTicks).toLongLong() + fields.at(kSystemTicks).toLongLong();
    return Duration(1s) * ticks / sysconf(_SC_CLK_TCK);
}

qint64 WatchedRouter::residentBytes() {
    return loadFile(processFile("statm")).split(' ').at(1).toLongLong() * sysconf(_SC_PAGE_SIZE);
}

} // namespace mavtower::test
