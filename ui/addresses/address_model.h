#pragma once

#include "core/runtime/client/snapshot.h"
#include "ui/common/keyed_table_model.h"

namespace mavtower {

/// One address on one connection, or a lost vehicle that no connection reaches any more.
struct AddressRow {
    std::uint64_t key = 0; ///< Sorts by address, then by connection.
    ComponentStatus component;
    std::optional<RouteStatus> route;
    ConnectionId connection = 0;
    QString path;
    QString system;
    bool rival = false; ///< Another aircraft with this id has the active path.
};

class AddressModel : public KeyedTableModel<AddressRow> {
public:
    enum Field : std::uint8_t {
        Id,
        System,
        Component,
        State,
        Battery,
        Path,
        Use,
        Heard,
        Expiry,
        Rate,
        Loss,
        Lag
    };

    explicit AddressModel(QObject* parent = nullptr);
    void show(const Snapshot& snapshot);
    [[nodiscard]] Cell cellAt(int row, int column) const override;
};

} // namespace mavtower
