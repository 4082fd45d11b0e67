#include "core/transport/dds/cyclone/cyclone_api.h"

#include <QLibrary>

#include <atomic>
#include <cstdio>

namespace mavtower {
namespace {

/// Set while this thread creates an entity.
thread_local QString* capturedLog = nullptr;
std::atomic<const CycloneApi*> loadedApi = nullptr;

void takeCycloneLog(void* /*context*/, const dds_log_data_t* entry) {
    if (capturedLog == nullptr) {
        std::fprintf(stderr, "Cyclone DDS: %s\n",
                     QByteArray(entry->message, qsizetype(entry->size)).trimmed().constData());
    } else if (capturedLog->isEmpty() || (entry->priority & DDS_LC_ERROR) != 0) {
        *capturedLog += QString::fromUtf8(entry->message, qsizetype(entry->size)) + u' ';
    }
}

Result<CycloneApi> loadCyclone() {
    QLibrary library(MAVTOWER_CYCLONE_LIBRARY);
    CycloneApi api;
    bool complete = library.load();
#define MAVTOWER_RESOLVE(name)                                                                     \
    api.dds_##name = reinterpret_cast<decltype(api.dds_##name)>(library.resolve("dds_" #name));    \
    complete &= api.dds_##name != nullptr;
    MAVTOWER_CYCLONE_FUNCTIONS(MAVTOWER_RESOLVE)
#undef MAVTOWER_RESOLVE
    if (!complete) {
        return failure("install Cyclone DDS, and restart: " + library.errorString());
    }
    api.dds_set_log_sink(takeCycloneLog, nullptr);
    return api;
}

} // namespace

const Result<CycloneApi>& CycloneApi::load() {
    // Never destroyed: a link's thread may still be closing while the program ends.
    static const auto* const kApi = new Result<CycloneApi>(loadCyclone());
    loadedApi = *kApi ? &kApi->value() : nullptr;
    return *kApi;
}

const CycloneApi* CycloneApi::ifLoaded() {
    return loadedApi;
}

Result<dds_entity_t> CycloneApi::create(const std::function<dds_entity_t()>& call) const {
    QString log;
    capturedLog = &log;
    const dds_entity_t entity = call();
    capturedLog = nullptr;
    if (entity < 0) {
        return failure(log.isEmpty() ? QString(dds_strretcode(entity)) : log.simplified());
    }
    if (!log.isEmpty()) {
        std::fprintf(stderr, "Cyclone DDS: %s\n", qUtf8Printable(log.trimmed()));
    }
    return entity;
}

} // namespace mavtower
