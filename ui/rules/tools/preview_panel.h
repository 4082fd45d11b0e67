#pragma once

#include "core/editor/preview.h"
#include "ui/common/validity.h"
#include "ui/rules/editor/draft.h"
#include "ui/rules/tools/line_table.h"

namespace mavtower {

/// While it is visible, shows what the draft would have changed in the traffic of the last 30 s.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    PreviewPanel(const Session& session, const Draft& draft);

Q_SIGNALS:
    void lineChosen(int line);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void start();
    void present(const Preview& preview);

    const Session& m_session;
    const Draft& m_draft;
    RecentTraffic m_traffic;
    QTimer m_again;
    bool m_running = false;
    ValidityLabel* m_summary = new ValidityLabel;
    LineTable* m_table;
};

} // namespace mavtower
