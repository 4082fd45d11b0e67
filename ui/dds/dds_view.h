#pragma once

#include "ui/common/view.h"
#include "ui/session/session.h"

class QSplitter;
class QTreeView;

namespace mavtower {

class CheckedLineEdit;
class EmptyState;
class ParticipantModel;
class ParticipantTree;
class ValidityLabel;

/// The DDS participants on the network. It listens only once it is asked to.
class DdsView : public View {
    Q_OBJECT

public:
    explicit DdsView(Session& session);

    [[nodiscard]] QList<QAction*> commands() const override { return m_commands; }
    void saveLayout(QSettings& settings) const override;
    void restoreLayout(const QSettings& settings) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeCommands();
    void layOut();
    void listen();
    void requestLink();
    void refresh();
    void showState();
    void showSelection();
    [[nodiscard]] QJsonObject selected() const;

    Session& m_session;
    ParticipantModel* m_model;
    CheckedLineEdit* m_domains;
    ValidityLabel* m_state;
    QTreeView* m_table;
    ParticipantTree* m_details;
    QSplitter* m_splitter;
    EmptyState* m_empty;
    QAction* m_listen = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_addLink = nullptr;
    QList<QAction*> m_commands;

    bool m_watching = false;
};

} // namespace mavtower
