// Writes resources/messages.xml: the facts of a MAVLink dialect, without its descriptions.

#include "app/command_line.h"
#include "core/mavlink/dialect_reader.h"

#include <QSaveFile>
#include <QXmlStreamWriter>

namespace mavtower {
namespace {

void writeIfSet(QXmlStreamWriter& xml, const QString& name, const QString& value) {
    if (!value.isEmpty()) {
        xml.writeAttribute(name, value);
    }
}

void writeEnum(QXmlStreamWriter& xml, const EnumDef& definition) {
    xml.writeStartElement("enum");
    xml.writeAttribute("name", definition.name);
    writeIfSet(xml, "bitmask", definition.bitmask ? "true" : "");
    for (const EnumEntry& entry : definition.entries) {
        xml.writeStartElement("entry");
        xml.writeAttribute("name", entry.name);
        xml.writeAttribute("value", QString::number(entry.value));
        for (const CommandParam& param : entry.params) {
            xml.writeEmptyElement("param");
            xml.writeAttribute("index", QString::number(param.index));
            xml.writeAttribute("label", param.label);
            writeIfSet(xml, "units", param.units);
            writeIfSet(xml, "enum", param.enumName);
        }
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

void writeMessage(QXmlStreamWriter& xml, const MessageDef& message) {
    xml.writeStartElement("message");
    xml.writeAttribute("id", QString::number(message.id));
    xml.writeAttribute("name", message.name);
    bool inExtensions = false;
    for (const FieldDef& field : message.fields) {
        if (field.extension && !std::exchange(inExtensions, true)) {
            xml.writeEmptyElement("extensions");
        }
        const QString length = field.arrayLength > 0 ? QString("[%1]").arg(field.arrayLength) : "";
        xml.writeEmptyElement("field");
        xml.writeAttribute("type", nameOf(field.type) + length);
        xml.writeAttribute("name", field.name);
        writeIfSet(xml, "enum", field.enumName);
        writeIfSet(xml, "units", field.units);
        writeIfSet(xml, "multiplier", field.multiplier);
        writeIfSet(xml, "invalid", field.invalid);
        writeIfSet(xml, "instance", field.instance ? "true" : "");
        writeIfSet(xml, "display", field.bitmask ? "bitmask" : "");
    }
    xml.writeEndElement();
}

Result<> writeTable(const Dialect& dialect, const QString& path) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        return failure(path + ": " + file.errorString());
    }
    QXmlStreamWriter xml(&file);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(0);
    xml.writeStartDocument();
    xml.writeComment(" Written by mavtower-message-table from the MAVLink project's message "
                     "definitions. See messages.LICENSE. ");
    xml.writeStartElement("mavlink");
    xml.writeStartElement("enums");
    for (const EnumDef& definition : dialect.enums()) {
        writeEnum(xml, definition);
    }
    xml.writeEndElement();
    xml.writeStartElement("messages");
    for (const MessageDef& message : dialect.messages()) {
        writeMessage(xml, message);
    }
    xml.writeEndDocument();
    return file.commit() ? Result<>() : failure(path + ": " + file.errorString());
}

} // namespace
} // namespace mavtower

int main(int argc, char** argv) {
    using namespace mavtower;
    CLI::App app("Writes the built-in message table.", "mavtower-message-table");
    std::string input;
    std::string output;
    app.add_option("DIALECT", input, "The MAVLink project's all.xml")->required();
    app.add_option("TABLE", output, "The file to write")->required();
    if (const auto status = parseCommandLine(app, argc, argv)) {
        return *status;
    }
    const Result<> result =
        readDialect({QString::fromStdString(input)}).and_then([&](const auto& dialect) {
            return writeTable(*dialect, QString::fromStdString(output));
        });
    if (!result) {
        remark(result.error());
    }
    return result ? 0 : kExitFailed;
}
