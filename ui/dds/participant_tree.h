#pragma once

#include <QJsonObject>
#include <QTreeWidget>

namespace mavtower {

/// All fields of one participant. It changes in place, so what is open and selected stays.
class ParticipantTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit ParticipantTree(QWidget* parent = nullptr);

    /// An empty object clears it.
    void showParticipant(QJsonObject participant);

private:
    QJsonObject m_shown;
};

} // namespace mavtower
