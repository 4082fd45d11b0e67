#pragma once

#include "core/base/printable.h"
#include "core/mavlink/dialect.h"
#include "core/mavlink/field_value.h"

#include <QStringList>

#include <string>

namespace mavtower {

/// What one field's raw values mean. Making one looks names up, so keep it for a run of frames.
/// The field and the dialect must outlive it. `index` selects an array's element.
class FieldFormat {
public:
    FieldFormat(const FieldDef& field, const Dialect& dialect);
    /// Adds what depends on the frame: the label, unit and enum of a command's parameter.
    FieldFormat(const FieldDef& field, const Dialect& dialect, FrameView frame);

    [[nodiscard]] const FieldDef& field() const { return *m_field; }
    /// A command parameter's name, such as "Altitude"; empty for any other field.
    [[nodiscard]] const QString& label() const { return m_label; }
    /// The unit of scaled(): "°" for `degE7`, "V" for `mV`. Empty if there is none.
    [[nodiscard]] const QString& unit() const { return m_unit; }
    /// Null if the values have no names.
    [[nodiscard]] const EnumDef* enumeration() const { return m_enum; }
    [[nodiscard]] bool isBitmask() const;

    /// Whether the sender marked the value as unknown.
    [[nodiscard]] bool isInvalid(FrameView frame, int index = 0) const;
    /// In unit(); NaN if it is invalid.
    [[nodiscard]] double scaled(FrameView frame, int index = 0) const;
    /// The enum entry's name, or one name per set bit. Empty if the value has none.
    [[nodiscard]] QStringList names(FrameView frame, int index = 0) const;

    /// For people: "47.3977420°", "12.600 V", "MAV_STATE_ACTIVE", "unknown".
    [[nodiscard]] QString text(FrameView frame, int index) const;
    /// The whole field: also a text on one line, or an array in brackets.
    [[nodiscard]] QString text(FrameView frame) const;
    /// The same in UTF-8, for writing many.
    void appendText(std::string& out, FrameView frame) const;
    /// As on the wire, without scale or names.
    [[nodiscard]] QString rawText(FrameView frame, int index) const;
    [[nodiscard]] QString rawText(FrameView frame) const;

private:
    /// Which elements of an array the invalid marker is looked for in.
    enum class Marks { Each, AllByFirst, FirstOnly };

    void setUnits(const QString& units, double moreDivisor = 1);
    void setInvalid(QStringView attribute, const Dialect& dialect);
    /// Calls `use` with each of names().
    template <typename Use>
    void eachName(FrameView frame, int index, Use use) const;
    void appendElement(std::string& out, FrameView frame, int index) const;

    const FieldDef* m_field;
    const EnumDef* m_enum = nullptr;
    QString m_label;
    QString m_unit;
    std::string m_suffix; ///< The unit as it follows a number.
    double m_divisor = 1;
    int m_decimals = 0;
    std::optional<double> m_invalid;
    Marks m_marks = Marks::Each;
};

/// Writes what describeFields() gives, for many frames of one message. The message and the dialect
/// must outlive it.
class MessageFormat {
public:
    MessageFormat(const MessageDef& message, const Dialect& dialect);

    /// In UTF-8. `frame` is of this message.
    void append(std::string& out, FrameView frame) const;

private:
    struct Part {
        std::string name;
        FieldFormat format;
        bool dependsOnCommand = false;
    };

    const Dialect* m_dialect;
    std::vector<Part> m_parts;
};

/// `roll=0.1 rad, pitch=...` on one line; an unverifiable frame's payload in hex.
[[nodiscard]] QString describeFields(FrameView frame, const Dialect& dialect);
/// `ATTITUDE`, or `#142` for an unverifiable frame.
[[nodiscard]] QString messageLabel(FrameView frame);

/// Appends the fewest digits that read back as the same value of the field's type.
void appendNumber(std::string& out, const Number& number, FieldType type);

} // namespace mavtower
