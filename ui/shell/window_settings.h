#pragma once

#include <QSettings>

namespace mavtower {

/// What the window remembers between runs, in `mavtower/window.ini` of the user's settings.
class WindowSettings : public QSettings {
public:
    explicit WindowSettings(const QString& group = {})
        : QSettings(IniFormat, UserScope, "mavtower", "window") {
        if (!group.isEmpty()) {
            beginGroup(group);
        }
    }
};

} // namespace mavtower
