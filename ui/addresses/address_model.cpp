#include "ui/addresses/address_model.h"

#include "ui/common/format.h"
#include "ui/common/status_text.h"

#include <set>

namespace mavtower {
namespace {

std::uint64_t addressKey(Address address, ConnectionId connection) {
    return std::uint64_t(address.value()) << 32 | connection;
}

/// A system is named after its vehicle, else its station, else its first component.
std::array<QString, 256> systemNames(const Snapshot& snapshot) {
    std::array<QString, 256> names;
    for (const Role role : {Role::Vehicle, Role::Station, Role::Other}) {
        for (const ComponentStatus& component : snapshot.components) {
            if (QString& name = names.at(component.address.system);
                name.isEmpty() && roleOf(&component) == role) {
                name = systemName(component);
            }
        }
    }
    return names;
}

Cell vehicleStateCell(const ComponentStatus& component) {
    if (roleOf(&component) != Role::Vehicle) {
        return {};
    }
    const bool armed = component.heartbeat->isArmed();
    const QString state = (armed ? "ARMED  " : "disarmed  ") + component.heartbeat->modeName();
    if (component.lost) {
        return {
            .text = "LOST  " + state, .ink = ColorRole::Critical, .icon = "error", .bold = true};
    }
    return {.text = state, .ink = armed ? ColorRole::Warning : ColorRole::Text, .bold = armed};
}

Cell heardCell(std::optional<std::int64_t> ageMs) {
    if (!ageMs) {
        return {.text = "never", .ink = ColorRole::MutedText};
    }
    if (*ageMs > kSilentAfterMs) {
        return {.text = formatAge(*ageMs), .ink = ColorRole::Warning, .icon = "warning"};
    }
    return {formatAge(*ageMs)};
}

Cell routeCell(const RouteStatus& route, int column) {
    const bool hasChoice = route.path != PathRole::Only;
    switch (column) {
    case AddressModel::Use:
        if (route.uplink == UplinkState::Dead) {
            return {.text = "no uplink", .ink = ColorRole::Warning, .icon = "warning"};
        }
        if (route.path == PathRole::Active) {
            return {.text = "active", .ink = ColorRole::Good, .icon = "up"};
        }
        return hasChoice ? Cell{.text = "standby", .ink = ColorRole::Accent, .icon = "waiting"}
                         : Cell{};
    case AddressModel::Expiry:
        if (route.kept) {
            return {.text = "kept", .toolTip = "Its last route, kept so that commands still go up"};
        }
        return {route.expiresInMs ? formatAge(*route.expiresInMs) : "preloaded"};
    case AddressModel::Rate:
        return {formatHertz(route.framesPerSecond)};
    case AddressModel::Loss:
        return lossCell(route.lossPercent);
    default:
        return hasChoice ? Cell{formatAge(route.lagMs)} : Cell{};
    }
}

} // namespace

AddressModel::AddressModel(QObject* parent)
    : KeyedTableModel(
          {{"Address", false, "255.190"},
           {"System", false, "Ground station 255"},
           {"Component", false, "Onboard computer"},
           {"State", false, "disarmed  Stabilize"},
           {"Battery", true, "100%, 25.2 V"},
           {"Connection", false, "lte (10.0.0.7:14550)"},
           {"Path", false, "____no uplink", "Commands go up the active path"},
           {"Heard", true, "__9.9 s", "Time since its last frame"},
           {"Expires", true, "1 min 59 s", "When this route is forgotten, unless it is heard"},
           {"Rate", true, "999 Hz"},
           {"Loss", true, "9.9%"},
           {"Lag", true, "9.9 s", "How far it is behind the vehicle's fastest path"}},
          parent) {}

void AddressModel::show(const Snapshot& snapshot) {
    const std::array<QString, 256> names = systemNames(snapshot);
    std::vector<AddressRow> shown;
    std::set<Address> reached;
    for (const ConnectionStatus& connection : snapshot.connections) {
        const QString path = pathName(connection);
        for (const RouteStatus& route : connection.routes) {
            const ComponentStatus* known = findComponent(snapshot, route.address);
            reached.insert(route.address);
            shown.push_back({addressKey(route.address, connection.id),
                             known ? *known : ComponentStatus{route.address}, route, connection.id,
                             path, names.at(route.address.system), route.otherAircraft});
        }
    }
    for (const ComponentStatus& component : snapshot.components) {
        if (!reached.contains(component.address)) {
            shown.push_back({.key = addressKey(component.address, 0),
                             .component = component,
                             .system = names.at(component.address.system)});
        }
    }
    std::ranges::sort(shown, {}, &AddressRow::key);
    setRows(std::move(shown));
}

Cell AddressModel::cellAt(int row, int column) const {
    const AddressRow& shown = rows().at(row);
    const Address address = shown.component.address;
    // What is known of the address comes from the other aircraft.
    if (shown.rival && (column == State || column == Battery)) {
        return column == State
                   ? Cell{.text = "Another aircraft", .ink = ColorRole::Critical, .icon = "error"}
                   : Cell{};
    }
    const bool startsSystem =
        row == 0 || rows()[row - 1].component.address.system != address.system;
    switch (column) {
    case Id:
        return {.text = address.toString(), .bold = startsSystem};
    case System:
        return {.text = shown.system.isEmpty() ? QString("System %1").arg(address.system)
                                               : shown.system,
                .ink = startsSystem ? ColorRole::Text : ColorRole::MutedText};
    case Component:
        return {componentName(address.component)};
    case State:
        return vehicleStateCell(shown.component);
    case Battery:
        return batteryCell(shown.component);
    case Path:
        return shown.route ? Cell{shown.path} : Cell{.text = "none", .ink = ColorRole::Critical};
    case Heard:
        return heardCell(shown.route ? shown.route->lastHeardMs : shown.component.lastHeardMs);
    default:
        return shown.route ? routeCell(*shown.route, column) : Cell{};
    }
}

} // namespace mavtower
