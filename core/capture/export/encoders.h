#pragma once

#include "core/capture/log/log_record.h"

#include <string>
#include <unordered_map>

namespace mavtower {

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
