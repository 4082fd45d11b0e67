#include "core/runtime/worker/prepared_config.h"

#include "core/runtime/worker/signing_store.h"

#include <stdexcept>

namespace mavtower {

PreparedConfig::PreparedConfig(std::shared_ptr<const Config> checked) : config(std::move(checked)) {
    if (config == nullptr) {
        throw std::invalid_argument("a router needs a configuration");
    }
    filter = std::make_shared<Filter>(config->rules);
    for (const LinkConfig& link : config->links) {
        if (link.policy.key) {
            signingStates[link.name] = loadSigningState(link.name);
        }
    }
}

} // namespace mavtower
