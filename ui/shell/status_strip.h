#pragma once

#include "ui/common/icons.h"
#include "ui/common/table_model.h"
#include "ui/common/widgets.h"
#include "ui/session/session.h"

namespace mavtower {

/// The answers that must be in sight from every view: is each vehicle heard, is anything wrong,
/// and is it being recorded?
class StatusStrip : public QWidget {
public:
    explicit StatusStrip(Session& session);

    /// Shows that the router is gone, in place of its last state.
    void showRouterGone();

private:
    struct Item {
        IconLabel* icon;
        PlainLabel* text;
        Cell shown;
    };

    static void present(Item& item, const Cell& cell);

    std::array<Item, 4> m_items{};
};

[[nodiscard]] Cell recordingCell(const RecordingStatus& recording);

} // namespace mavtower
