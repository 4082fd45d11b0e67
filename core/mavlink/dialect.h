#pragma once

#include "core/base/result.h"
#include "core/mavlink/definitions.h"

#include <QHash>
#include <QStringList>

#include <array>
#include <memory>

namespace mavtower {

/// A set of message and enum definitions. Immutable, so any thread may read it.
class Dialect {
public:
    Dialect(std::vector<MessageDef> messages, std::vector<EnumDef> enums);
    Dialect(const Dialect&) = delete;
    Dialect& operator=(const Dialect&) = delete;

    /// All official messages.
    [[nodiscard]] static std::shared_ptr<const Dialect> builtIn();
    /// The built-in dialect plus these XML files, whose messages replace those of the same id or
    /// name. With no files, it is builtIn() itself.
    [[nodiscard]] static Result<std::shared_ptr<const Dialect>> load(const QStringList& files);

    [[nodiscard]] const MessageDef* message(MessageId id) const {
        return id < m_byLowId.size() ? m_byLowId[id] : messageWithHighId(id);
    }
    [[nodiscard]] const MessageDef* message(const QString& name) const;
    [[nodiscard]] const EnumDef* enumeration(const QString& name) const;
    /// An entry of any enum, such as `MAV_CMD_NAV_LAND`.
    [[nodiscard]] const EnumEntry* enumEntry(const QString& name) const;
    /// Sorted by id.
    [[nodiscard]] const std::vector<MessageDef>& messages() const { return m_messages; }
    [[nodiscard]] const std::vector<EnumDef>& enums() const { return m_enums; }

private:
    [[nodiscard]] const MessageDef* messageWithHighId(MessageId id) const;

    std::vector<MessageDef> m_messages;
    std::vector<EnumDef> m_enums;
    std::array<const MessageDef*, 512> m_byLowId{};
    QHash<QString, const MessageDef*> m_messagesByName;
    QHash<QString, const EnumDef*> m_enumsByName;
    QHash<QString, const EnumEntry*> m_entriesByName;
};

} // namespace mavtower
