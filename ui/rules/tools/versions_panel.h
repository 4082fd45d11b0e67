#pragma once

#include "ui/rules/editor/draft.h"
#include "ui/rules/tools/line_table.h"

namespace mavtower {

/// Lists the configurations that ran before, and brings one back as the draft.
class VersionsPanel : public QWidget {
    Q_OBJECT

public:
    VersionsPanel(Session& session, Draft& draft);

private:
    void refresh();
    void bringBack();

    Session& m_session;
    Draft& m_draft;
    LineTable* m_table;
};

} // namespace mavtower
