#pragma once

#include "core/config/import/router_file.h"

namespace mavtower {

/// An endpoint's lists for one direction. Each list is conditions, of which one must match.
struct EndpointFilter {
    QStringList blocked;
    std::vector<QStringList> allowed; ///< A frame must be on every one of these.

    /// `direction` is `In` or `Out`.
    [[nodiscard]] static EndpointFilter take(RouterSection& section, const QString& direction);
    [[nodiscard]] bool isEmpty() const { return blocked.isEmpty() && allowed.empty(); }
};

struct EndpointRules {
    QString link;
    QString group;
    EndpointFilter in, out;
};

/// The chains that do what the endpoints' filters and groups do; empty if there is nothing to do.
[[nodiscard]] QString writeEndpointChains(const std::vector<EndpointRules>& endpoints);

/// Numbers between commas.
[[nodiscard]] Result<std::vector<int>> parseNumberList(const QString& text, const char* what,
                                                       int lowest, int highest);

} // namespace mavtower
