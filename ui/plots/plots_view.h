#pragma once

#include "ui/inspector/inspector_view.h"
#include "ui/session/session.h"
#include "ui/session/view.h"

namespace mavtower {

class PlotsView : public View {
    Q_OBJECT

public:
    explicit PlotsView(Session& /*session*/, InspectorView& /*inspector*/) {}
};

} // namespace mavtower
