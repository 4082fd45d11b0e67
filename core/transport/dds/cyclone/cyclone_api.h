#pragma once

#include "core/base/result.h"

#include <dds/dds.h>

#include <functional>

// clang-format off
#define MAVTOWER_CYCLONE_FUNCTIONS(X) \
    X(create_participant) X(create_topic) X(create_reader) X(create_writer) X(delete) \
    X(create_qos) X(delete_qos) X(qset_reliability) X(qset_history) X(qset_ignorelocal) \
    X(qset_entity_name) X(create_listener) X(delete_listener) X(lset_data_available) \
    X(lset_publication_matched) X(lset_subscription_matched) X(lset_offered_incompatible_qos) \
    X(take) X(return_loan) X(write) X(write_flush) X(write_set_batch) X(strretcode) X(free) \
    X(set_log_sink) X(lookup_participant) X(qget_userdata) X(qget_entity_name) X(qget_prop) \
    X(qget_propnames)
// clang-format on

namespace mavtower {

/// The functions of Cyclone DDS. The library is loaded on first use, because it and OpenSSL would
/// otherwise cost every router start-up time and memory.
struct CycloneApi {
    /// Blocks while the library loads. It stays loaded.
    [[nodiscard]] static const Result<CycloneApi>& load();
    /// Null unless load() has succeeded.
    [[nodiscard]] static const CycloneApi* ifLoaded();

    /// Runs a function that creates an entity. A failure gives what Cyclone logged about it.
    [[nodiscard]] Result<dds_entity_t> create(const std::function<dds_entity_t()>& call) const;

#define MAVTOWER_DECLARE(name) decltype(&::dds_##name) dds_##name = nullptr;
    MAVTOWER_CYCLONE_FUNCTIONS(MAVTOWER_DECLARE)
#undef MAVTOWER_DECLARE
};

} // namespace mavtower
