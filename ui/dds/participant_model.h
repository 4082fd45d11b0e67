#pragma once

#include "core/discovery/participant_text.h"
#include "core/runtime/client/snapshot.h"
#include "ui/common/keyed_table_model.h"

#include <QHostAddress>

namespace mavtower {

struct ParticipantRow {
    QString key;
    QJsonObject participant;
};

/// Cells are worked out when they are shown, so a thousand rows cost little more than a screenful.
class ParticipantModel : public KeyedTableModel<ParticipantRow> {
public:
    enum ColumnId { Name, Product, Domain, Host, Enclave, Security, Mavlink, Heard };

    explicit ParticipantModel(QObject* parent = nullptr);

    void show(const Snapshot& snapshot);
    [[nodiscard]] Cell cellAt(int row, int column) const override;

private:
    /// One address for all those of this computer.
    [[nodiscard]] QHostAddress hostKey(const QHostAddress& host) const;

    [[nodiscard]] QString peersOn(const QStringList& addresses) const;

    QHash<QHostAddress, QStringList> m_peersByHost; ///< The MAVLink connections over IP.
    QList<QHostAddress> m_ownAddresses;
    UnixMicros m_now = 0;
};

} // namespace mavtower
