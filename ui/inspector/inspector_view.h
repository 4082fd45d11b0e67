#pragma once

#include "ui/session/session.h"
#include "ui/session/view.h"

namespace mavtower {

class InspectorView : public View {
    Q_OBJECT

public:
    explicit InspectorView(Session& /*session*/) {}
};

} // namespace mavtower
