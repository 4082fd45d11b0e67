#pragma once

#include "core/config/links/link_option.h"
#include "core/transport/serial/port_status.h"

#include <QFormLayout>
#include <QWidget>

namespace mavtower {

/// The widgets that edit one link option, as text.
struct OptionField {
    QWidgetList rows;
    std::function<void(const QStringList& values)> show;
    /// Empty while the option is not set.
    std::function<QStringList()> values;
    /// Only a field that chooses a serial port has it. What was typed stays.
    std::function<void(const std::vector<PortStatus>& ports)> offerPorts;
};

/// Adds the option's rows to `form`, which calls `edited` after each change.
[[nodiscard]] OptionField addOptionField(QFormLayout& form, const LinkOption& option,
                                         const std::function<void()>& edited);

} // namespace mavtower
