#pragma once

#include "ui/common/table_page.h"
#include "ui/events/event_model.h"
#include "ui/session/session.h"

namespace mavtower {

/// What happened, in order. It follows the newest event until the operator scrolls up.
class EventsView : public TablePage {
    Q_OBJECT

public:
    explicit EventsView(Session& session);

private:
    void append(const std::vector<Event>& events);
    void copySelected() const;

    EventModel* m_model;
    bool m_following = true;
};

} // namespace mavtower
