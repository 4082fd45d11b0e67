#pragma once

#include "core/inspector/link_budget.h"
#include "ui/common/keyed_table_model.h"
#include "ui/common/widgets.h"
#include "ui/overview/rows/connection_row.h"
#include "ui/session/session.h"

namespace mavtower {

struct ShareRow {
    QString key;
    LinkBudget::Share share;

    friend bool operator==(const ShareRow&, const ShareRow&) = default;
};

/// The messages that fill one row's connections, the largest first.
class ShareModel : public KeyedTableModel<ShareRow> {
public:
    explicit ShareModel(QObject* parent = nullptr);
    [[nodiscard]] Cell cellAt(int row, int column) const override;
};

/// A line that says what the selected row is offered and what it carries, and how to make it fit.
class BudgetPanel : public QWidget {
public:
    explicit BudgetPanel(Session& session);

    /// Null while no row is on show, which ends the counting.
    void showRow(const ConnectionRow* row);
    [[nodiscard]] ShareModel& shares() const { return *m_shares; }
    [[nodiscard]] QAction* fit() const { return m_fit; }

private:
    void proposeLimit();

    Session& m_session;
    LinkBudget m_budget;
    QString m_link;
    std::optional<LinkBudget::Limit> m_limit;
    ShareModel* m_shares;
    PlainLabel* m_figures;
    PlainLabel* m_advice;
    QAction* m_fit;
};

} // namespace mavtower
