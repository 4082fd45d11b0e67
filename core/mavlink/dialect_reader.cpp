#include "core/mavlink/dialect_reader.h"

#include "core/mavlink/dialect_file.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>

#include <algorithm>
#include <unordered_map>

namespace mavtower {
namespace {

bool isOfficialDialect(const QString& fileName) {
    static const QStringList names{
        "all",       "ardupilotmega", "ASLUAV",  "AVSSUAS",  "common",     "csAirLink",
        "cubepilot", "development",   "icarous", "marsh",    "loweheiser", "minimal",
        "standard",  "stemstudios",   "storm32", "uAvionix", "ualberta"};
    return names.contains(QFileInfo(fileName).completeBaseName());
}

class DialectMerger {
public:
    explicit DialectMerger(const Dialect* base) : m_base(base) {
        if (base != nullptr) {
            m_enums = base->enums();
            for (std::size_t index = 0; index < m_enums.size(); ++index) {
                m_enumIndexes.insert(m_enums[index].name, index);
            }
        }
    }

    Result<> add(const QString& path) {
        const QFileInfo info(path);
        const QString identity = info.exists() ? info.canonicalFilePath() : path;
        if (m_files.contains(identity)) {
            return {};
        }
        m_files.insert(identity);
        if (m_files.size() > kMaxDialectFiles) {
            return failure(path + QString(": more than %1 dialect files").arg(kMaxDialectFiles));
        }
        m_bytes += info.size();
        if (m_bytes > kMaxDialectBytes) {
            return failure(path + QString(": the dialect files have more than %1 MiB in all")
                                      .arg(kMaxDialectBytes >> 20));
        }
        auto file = DialectFile::read(path);
        if (!file) {
            return failure(file.error());
        }
        for (const QString& include : file->includes) {
            const QString included = info.dir().filePath(include);
            if (m_base != nullptr && isOfficialDialect(include) && !QFileInfo::exists(included)) {
                continue;
            }
            if (const Result<> added = add(included); !added) {
                return added;
            }
        }
        for (DialectFile::Enum& definition : file->enums) {
            mergeEnum(definition);
        }
        return addMessages(file->messages, path);
    }

    std::shared_ptr<const Dialect> finish() {
        if (m_base != nullptr) {
            std::ranges::copy_if(m_base->messages(), std::back_inserter(m_messages),
                                 [this](const MessageDef& message) {
                                     return !m_nameById.contains(message.id) &&
                                            !m_messageNames.contains(message.name);
                                 });
        }
        for (EnumDef& each : m_enums) {
            each.entries.shrink_to_fit();
        }
        return std::make_shared<const Dialect>(std::move(m_messages), std::move(m_enums));
    }

private:
    Result<> addMessages(std::vector<MessageDef>& messages, const QString& path) {
        for (MessageDef& message : messages) {
            if (m_nameById.contains(message.id)) {
                return failure(QString("%1: %2 has id %3, which %4 has already")
                                   .arg(path, message.name, QString::number(message.id),
                                        m_nameById.value(message.id)));
            }
            if (m_messageNames.contains(message.name)) {
                return failure(QString("%1: %2 is defined twice").arg(path, message.name));
            }
            m_nameById.insert(message.id, message.name);
            m_messageNames.insert(message.name);
            m_messages.push_back(std::move(message));
        }
        return {};
    }

    void mergeEnum(DialectFile::Enum& definition) {
        if (!m_enumIndexes.contains(definition.name)) {
            m_enumIndexes.insert(definition.name, m_enums.size());
            m_enums.push_back({definition.name, false, {}});
        }
        EnumDef& merged = m_enums[m_enumIndexes.value(definition.name)];
        merged.bitmask = merged.bitmask || definition.bitmask;

        // Kept from block to block: an enum may come in any number of them.
        const auto [found, isNew] = m_entryIndexes.try_emplace(definition.name);
        EntryIndex& index = found->second;
        for (std::size_t at = 0; isNew && at < merged.entries.size(); ++at) {
            index.byName.insert(merged.entries[at].name, at);
            index.highest = std::max(index.highest, merged.entries[at].value);
        }
        for (DialectFile::Entry& entry : definition.entries) {
            entry.value = entry.hasValue ? entry.value : index.highest + 1;
            index.highest = std::max(index.highest, entry.value);
            const std::size_t at = index.byName.value(entry.name, merged.entries.size());
            index.byName.insert(entry.name, at);
            merged.entries.resize(std::max(merged.entries.size(), at + 1));
            merged.entries[at] = {std::move(entry.name), entry.value, std::move(entry.params)};
        }
    }

    struct EntryIndex {
        QHash<QString, std::size_t> byName;
        std::uint64_t highest = 0;
    };

    const Dialect* m_base;
    QSet<QString> m_files;
    qint64 m_bytes = 0;
    std::vector<MessageDef> m_messages;
    QHash<MessageId, QString> m_nameById;
    QSet<QString> m_messageNames;
    std::vector<EnumDef> m_enums;
    QHash<QString, std::size_t> m_enumIndexes;
    std::unordered_map<QString, EntryIndex> m_entryIndexes;
};

} // namespace

Result<std::shared_ptr<const Dialect>> readDialect(const QStringList& files, const Dialect* base) {
    DialectMerger merger(base);
    for (const QString& file : files) {
        if (const Result<> added = merger.add(file); !added) {
            return failure(added.error());
        }
    }
    return merger.finish();
}

} // namespace mavtower
