#include "core/base/printable.h"
#include "core/capture/export/encoders.h"
#include "core/capture/export/log_writer.h"
#include "core/mavlink/field_format.h"

namespace mavtower {
namespace {

void appendCsvValue(std::string& out, FrameView frame, const FieldDef& field, int index) {
    if (field.isText()) {
        out += csvText(QString::fromUtf8(readText(frame, field))).toStdString();
    } else {
        appendNumber(out, readNumber(frame, field, index), field.type);
    }
}

} // namespace

QString csvText(QString text) {
    text = printable(text);
    const QStringView start = QStringView(text).trimmed().left(1);
    if (!start.isEmpty() && QStringView(u"=+-@").contains(start)) {
        text.prepend(u'\'');
    }
    // Spreadsheets in many languages also split at semicolons.
    const auto needsQuotes = [](QChar c) { return QStringView(u",;\"").contains(c); };
    return std::ranges::any_of(text, needsQuotes) ? u'"' + text.replace("\"", "\"\"") + u'"' : text;
}

void CsvEncoder::appendHeader(std::string& out) {
    // Two columns, since a spreadsheet would take the address 1.100 for the number 1.1.
    out += "time_us,system,component,message";
    if (m_onlyMessage == nullptr) {
        out += ",field,value";
    } else {
        for (const Column& column : columnsOf(*m_onlyMessage)) {
            out += ',' + column.name;
        }
    }
    out += '\n';
}

void CsvEncoder::operator()(std::string& out, const LogRecord& record) {
    const FrameView frame = record.frame;
    if (m_onlyMessage != nullptr && frame.message() != m_onlyMessage) {
        return;
    }
    const std::string start =
        std::to_string(record.time) + ',' + std::to_string(frame.source().system) + ',' +
        std::to_string(frame.source().component) + ',' + csvText(messageLabel(frame)).toStdString();
    if (!frame.isVerified()) {
        out += start + ",payload,0x" + toByteArray(frame.payload()).toHex().toStdString() + '\n';
    } else if (m_onlyMessage != nullptr) {
        out += start;
        for (const Column& column : columnsOf(*m_onlyMessage)) {
            out += ',';
            appendCsvValue(out, frame, *column.field, column.index);
        }
        out += '\n';
    } else {
        for (const Column& column : columnsOf(*frame.message())) {
            out.append(start).append(1, ',').append(column.name).append(1, ',');
            appendCsvValue(out, frame, *column.field, column.index);
            out += '\n';
        }
    }
}

const std::vector<CsvEncoder::Column>& CsvEncoder::columnsOf(const MessageDef& message) {
    std::vector<Column>& columns = m_columns[&message];
    if (columns.empty()) {
        for (const FieldDef& field : message.fields) {
            const bool spread = field.arrayLength > 0 && !field.isText();
            for (int index = 0; index < (spread ? field.arrayLength : 1); ++index) {
                const QString name = spread ? field.name + QString("[%1]").arg(index) : field.name;
                columns.push_back({csvText(name).toStdString(), &field, index});
            }
        }
    }
    return columns;
}

} // namespace mavtower
