#pragma once

#include "core/discovery/participant_text.h"
#include "core/runtime/snapshot.h"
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
    /// A MAVLink connection over IP.
    struct Peer {
        QHostAddress host;
        QString label;
    };

    [[nodiscard]] QString peersOn(const QStringList& addresses) const;

    std::vector<Peer> m_peers;
    QList<QHostAddress> m_ownAddresses;
    UnixMicros m_now = 0;
};

} // namespace mavtower
