#pragma once

#include "core/mavlink/message_ids.h"
#include "core/mavlink/message_kind.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace mavtower {

inline constexpr int kMaxPayloadSize = 255;

enum class FieldType : std::uint8_t {
    Char,
    UInt8,
    Int8,
    UInt16,
    Int16,
    UInt32,
    Int32,
    UInt64,
    Int64,
    Float,
    Double
};

[[nodiscard]] int sizeOf(FieldType type);
/// As in the XML: `uint8_t`, `float`.
[[nodiscard]] QLatin1String nameOf(FieldType type);
[[nodiscard]] std::optional<FieldType> fieldTypeNamed(QStringView name);

struct FieldDef {
    QString name;
    FieldType type = FieldType::UInt8;
    int arrayLength = 0; ///< 0 for a single value.
    int offset = 0;      ///< Within the payload.
    bool extension = false;
    bool instance = false; ///< Tells batteries or sensors of one source apart.
    bool bitmask = false;  ///< By its own attribute; its enum may say so too.
    /// The XML attributes of these names, as written; empty if absent.
    QString enumName, units, multiplier, invalid;

    [[nodiscard]] int count() const { return arrayLength > 0 ? arrayLength : 1; }
    [[nodiscard]] int size() const { return count() * sizeOf(type); }
    [[nodiscard]] bool isText() const { return type == FieldType::Char; }
};

struct MessageDef {
    MessageId id = 0;
    QString name;
    std::vector<FieldDef> fields; ///< In XML order.

    /// Derived from the above by layOut(). Offsets and indexes are -1 where there is none.
    MessageKind kind = MessageKind::Stream;
    std::uint8_t crcExtra = 0;
    int baseLength = 0;
    int fullLength = 0;
    int targetSystemOffset = -1;
    int targetComponentOffset = -1;
    int instanceField = -1;
    int bootTimeField = -1; ///< `time_boot_ms`.

    /// Puts the fields in wire order and derives the lengths and CRC_EXTRA.
    void layOut();
    [[nodiscard]] const FieldDef* field(QStringView fieldName) const;
};

/// One of the seven parameters of a MAV_CMD entry.
struct CommandParam {
    int index = 0; ///< 1 to 7.
    QString label, units, enumName;
};

struct EnumEntry {
    QString name;
    std::uint64_t value = 0;
    std::vector<CommandParam> params;
};

struct EnumDef {
    QString name;
    bool bitmask = false;
    std::vector<EnumEntry> entries;

    [[nodiscard]] const EnumEntry* entry(std::uint64_t value) const;
};

} // namespace mavtower
