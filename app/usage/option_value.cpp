#include "app/usage/option_value.h"

#include <QRegularExpression>

namespace mavtower {

OptionValue valueOf(const CLI::Option& option) {
    if (option.get_items_expected_max() == 0) {
        return {};
    }
    // CLI11 tells what its checks allow only as text: `TEXT:{csv,json}`.
    const QString type = QString::fromStdString(option.get_type_name());
    static const QRegularExpression set(R"(:\{(.*)\})");
    return {type.isEmpty() ? "VALUE" : type.section(u':', 0, 0),
            set.match(type).captured(1).split(u',', Qt::SkipEmptyParts)};
}

} // namespace mavtower
