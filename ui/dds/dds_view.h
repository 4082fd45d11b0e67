#pragma once

#include "ui/session/session.h"
#include "ui/session/view.h"

namespace mavtower {

class DdsView : public View {
    Q_OBJECT

public:
    explicit DdsView(Session& /*session*/) {}
};

} // namespace mavtower
