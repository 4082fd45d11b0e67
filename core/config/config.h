#pragma once

#include "core/config/links/link_config.h"
#include "core/config/record_settings.h"
#include "core/mavlink/dialect.h"
#include "core/rules/filter.h"

#include <memory>

namespace mavtower {

/// A configuration that has passed every check. Immutable, so threads share it.
struct Config {
    QString text;
    std::shared_ptr<const Dialect> dialect;
    std::shared_ptr<const RuleSet> rules;
    RoutingPolicy routing;
    std::vector<LinkConfig> links;
    std::optional<RecordSettings> record;
    std::vector<int> discoveryDomains;
};

struct CheckedConfig {
    std::shared_ptr<const Config> config; ///< Null if any diagnostic is an error.
    std::vector<Diagnostic> diagnostics;  ///< In the order of the text.
};

/// Reads the dialect and key files that the text names, so it never runs on the worker thread.
/// Rules may also name `extraLinks`, which are links that the program adds by itself.
[[nodiscard]] CheckedConfig checkConfig(const QString& text, const QStringList& extraLinks = {});
/// For a router in another process, whose key and dialect files may be out of this one's reach.
/// An unreadable file is no error here: the link then has no key, or the Config no rules.
[[nodiscard]] CheckedConfig checkRemoteConfig(const QString& text, const QStringList& extraLinks);
/// False if checkRemoteConfig() could not read the dialects. The rules must not be run then.
[[nodiscard]] bool hasRules(const Config& config);

} // namespace mavtower
