#include "core/mavlink/dialect.h"

#include "core/mavlink/dialect_reader.h"

#include <algorithm>
#include <stdexcept>

namespace mavtower {

Dialect::Dialect(std::vector<MessageDef> messages, std::vector<EnumDef> enums)
    : m_messages(std::move(messages)), m_enums(std::move(enums)) {
    std::ranges::sort(m_messages, {}, &MessageDef::id);
    for (const MessageDef& each : m_messages) {
        m_messagesByName.insert(each.name, &each);
        if (each.id < m_byLowId.size()) {
            m_byLowId[each.id] = &each;
        }
    }
    for (const EnumDef& each : m_enums) {
        m_enumsByName.insert(each.name, &each);
        for (const EnumEntry& entry : each.entries) {
            m_entriesByName.insert(entry.name, &entry);
        }
    }
}

std::shared_ptr<const Dialect> Dialect::builtIn() {
    static const std::shared_ptr<const Dialect> dialect = [] {
        const auto table = readDialect({":/mavtower/messages.xml"});
        if (!table) {
            throw std::logic_error(table.error().toStdString());
        }
        return *table;
    }();
    return dialect;
}

Result<std::shared_ptr<const Dialect>> Dialect::load(const QStringList& files) {
    return files.isEmpty() ? builtIn() : readDialect(files, builtIn().get());
}

const MessageDef* Dialect::message(const QString& name) const {
    return m_messagesByName.value(name);
}

const EnumDef* Dialect::enumeration(const QString& name) const {
    return m_enumsByName.value(name);
}

const EnumEntry* Dialect::enumEntry(const QString& name) const {
    return m_entriesByName.value(name);
}

const MessageDef* Dialect::messageWithHighId(MessageId id) const {
    const auto found = std::ranges::lower_bound(m_messages, id, {}, &MessageDef::id);
    return found != m_messages.end() && found->id == id ? &*found : nullptr;
}

} // namespace mavtower
