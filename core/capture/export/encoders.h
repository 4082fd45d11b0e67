#pragma once

#include "core/capture/log/log_record.h"
#include "core/mavlink/field_format.h"

#include <string>
#include <unordered_map>

namespace mavtower {

/// Appends frames as lines for people.
class TextEncoder {
public:
    explicit TextEncoder(const Dialect& dialect) : m_dialect(&dialect) {}

    void operator()(std::string& out, const LogRecord& record);

private:
    struct Message {
        Message(const MessageDef& message, const Dialect& dialect)
            : name(message.name.toStdString()), format(message, dialect) {}

        std::string name;
        MessageFormat format;
    };

    void appendTime(std::string& out, UnixMicros time);

    const Dialect* m_dialect;
    std::unordered_map<const MessageDef*, Message> m_messages;
    std::optional<UnixMicros> m_second;
    std::string m_secondText; ///< That whole second, with its fraction of zeros.
};

/// Appends frames as JSON lines. It writes the text itself: QJsonValue rounds integers above 2^63,
/// widens floats, and sorts the fields.
class JsonEncoder {
public:
    void operator()(std::string& out, const LogRecord& record);

private:
    /// A message's fixed text: all from its id to `"fields": {`, and each field's key.
    struct Keys {
        std::string opening;
        std::vector<std::string> fields;
    };

    const Keys& keysOf(const MessageDef& message);

    std::unordered_map<const MessageDef*, Keys> m_keys;
};

/// Appends frames as CSV; see LogWriter::Options for the two layouts.
class CsvEncoder {
public:
    explicit CsvEncoder(const MessageDef* onlyMessage) : m_onlyMessage(onlyMessage) {}

    void appendHeader(std::string& out);
    void operator()(std::string& out, const LogRecord& record);

private:
    struct Column {
        std::string name;
        const FieldDef* field;
        int index;
    };

    const std::vector<Column>& columnsOf(const MessageDef& message);

    const MessageDef* m_onlyMessage;
    std::unordered_map<const MessageDef*, std::vector<Column>> m_columns;
};

} // namespace mavtower
