#pragma once

#include "ui/session/session.h"
#include "ui/session/view.h"

namespace mavtower {

class RulesView : public View {
    Q_OBJECT

public:
    explicit RulesView(Session& /*session*/) {}
};

} // namespace mavtower
