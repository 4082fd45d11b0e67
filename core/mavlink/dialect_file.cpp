#include "core/mavlink/dialect_file.h"

#include <QFile>
#include <QFileInfo>
#include <QSet>
#include <QXmlStreamReader>

#include <algorithm>

namespace mavtower {
namespace {

constexpr MessageId kMaxMessageId = 0xFFFFFF;

std::optional<std::uint64_t> parseDialectNumber(QStringView text) {
    bool ok = false;
    std::uint64_t value = 0;
    if (text.startsWith(u"2**")) {
        const uint exponent = text.mid(3).toUInt(&ok);
        ok = ok && exponent < 64;
        value = ok ? std::uint64_t(1) << exponent : 0;
    } else if (text.startsWith(u"0x", Qt::CaseInsensitive)) {
        value = text.mid(2).toULongLong(&ok, 16);
    } else if (text.startsWith(u"0b", Qt::CaseInsensitive)) {
        value = text.mid(2).toULongLong(&ok, 2);
    } else {
        value = text.startsWith(u'-') ? std::uint64_t(text.toLongLong(&ok)) : text.toULongLong(&ok);
    }
    return ok ? std::optional(value) : std::nullopt;
}

bool isDialectIdentifier(QStringView name) {
    return !name.isEmpty() && std::ranges::all_of(name, [](QChar c) {
        return c == u'_' || (c.unicode() < 128 && c.isLetterOrNumber());
    });
}

class DialectXml {
public:
    explicit DialectXml(QIODevice& device) : m_xml(&device) {}

    Result<DialectFile> read(const QString& path) {
        if (m_xml.readNextStartElement() && m_xml.name() != u"mavlink") {
            m_xml.raiseError("this is no MAVLink dialect: it does not begin with <mavlink>");
        }
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"include") {
                m_file.includes.append(m_xml.readElementText().trimmed());
            } else if (m_xml.name() == u"enums") {
                forEachChild(u"enum", [this] { readEnum(); });
            } else if (m_xml.name() == u"messages") {
                forEachChild(u"message", [this] { readMessage(); });
            } else {
                m_xml.skipCurrentElement();
            }
        }
        while (!m_xml.atEnd()) {
            m_xml.readNext();
        }
        if (m_xml.hasError()) {
            return failure(QString("%1:%2:%3: %4")
                               .arg(path, QString::number(m_xml.lineNumber()),
                                    QString::number(m_xml.columnNumber()), m_xml.errorString()));
        }
        return std::move(m_file);
    }

private:
    template <typename Read>
    void forEachChild(QStringView name, Read read) {
        while (nextElement()) {
            m_xml.name() == name ? read() : m_xml.skipCurrentElement();
        }
    }

    bool nextElement() {
        const bool found = m_xml.readNextStartElement();
        m_attributes = m_xml.attributes();
        return found;
    }

    [[nodiscard]] QStringView attribute(const char* name) const {
        return m_attributes.value(QLatin1String(name)).trimmed();
    }

    [[nodiscard]] bool isSet(const char* name) const {
        return attribute(name).compare(u"true", Qt::CaseInsensitive) == 0 ||
               attribute(name) == u"1";
    }

    /// Units and enum names repeat thousands of times, and then share their memory.
    QString shared(const char* name) {
        const QStringView value = attribute(name);
        return value.isEmpty() ? QString() : *m_strings.insert(value.toString());
    }

    void fail(const QString& cause) {
        if (!m_xml.hasError()) {
            m_xml.raiseError(cause);
        }
    }

    QString readName() {
        QString name = attribute("name").toString();
        if (!isDialectIdentifier(name)) {
            fail(QString("<%1> needs a name of letters, digits and _, not \"%2\"")
                     .arg(m_xml.name(), name));
        }
        return name;
    }

    void readEnum() {
        DialectFile::Enum definition{readName(), isSet("bitmask"), {}};
        forEachChild(u"entry", [&] { definition.entries.push_back(readEntry()); });
        m_file.enums.push_back(std::move(definition));
    }

    DialectFile::Entry readEntry() {
        DialectFile::Entry entry;
        entry.name = readName();
        entry.hasValue = !attribute("value").isEmpty();
        const auto value = parseDialectNumber(attribute("value"));
        if (entry.hasValue && !value) {
            fail(QString("the value of %1 is no number").arg(entry.name));
        }
        entry.value = value.value_or(0);
        forEachChild(u"param", [&] {
            if (!attribute("label").isEmpty()) {
                entry.params.push_back(
                    {attribute("index").toInt(), shared("label"), shared("units"), shared("enum")});
            }
            m_xml.skipCurrentElement();
        });
        return entry;
    }

    void readMessage() {
        MessageDef message;
        message.name = readName();
        const auto id = parseDialectNumber(attribute("id"));
        if (!id || *id > kMaxMessageId) {
            fail(QString("%1 needs an id from 0 to %2").arg(message.name).arg(kMaxMessageId));
        }
        message.id = MessageId(id.value_or(0));
        bool extension = false;
        int size = 0;
        while (nextElement()) {
            if (m_xml.name() == u"field") {
                message.fields.push_back(readField(message, extension));
                size += message.fields.back().size();
            }
            if (size > kMaxPayloadSize) {
                fail(QString("%1 is longer than %2 bytes").arg(message.name).arg(kMaxPayloadSize));
            }
            extension = extension || m_xml.name() == u"extensions";
            m_xml.skipCurrentElement();
        }
        message.fields.shrink_to_fit();
        message.layOut();
        m_file.messages.push_back(std::move(message));
    }

    FieldDef readField(const MessageDef& message, bool extension) {
        FieldDef field;
        field.name = readName();
        if (message.field(field.name) != nullptr) {
            fail(QString("%1 has two fields named %2").arg(message.name, field.name));
        }
        QStringView typeName = attribute("type");
        const qsizetype bracket = typeName.indexOf(u'[');
        bool lengthFits = true;
        if (bracket >= 0 && typeName.endsWith(u']')) {
            const int length = typeName.mid(bracket + 1).chopped(1).toInt();
            lengthFits = length >= 1 && length <= kMaxPayloadSize;
            field.arrayLength = lengthFits ? length : 0;
            typeName.truncate(bracket);
        }
        const auto type = fieldTypeNamed(typeName);
        if (!type || !lengthFits) {
            fail(QString("%1.%2 has the unknown type \"%3\"")
                     .arg(message.name, field.name, attribute("type")));
        }
        field.type = type.value_or(FieldType::UInt8);
        field.extension = extension;
        field.instance = isSet("instance");
        field.bitmask = attribute("display") == u"bitmask";
        field.enumName = shared("enum");
        field.units = shared("units");
        field.multiplier = shared("multiplier");
        field.invalid = shared("invalid");
        return field;
    }

    QXmlStreamReader m_xml;
    QXmlStreamAttributes m_attributes;
    QSet<QString> m_strings;
    DialectFile m_file;
};

} // namespace

Result<DialectFile> DialectFile::read(const QString& path) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile()) {
        return failure(path + ": not a regular file");
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return failure(path + ": " + file.errorString());
    }
    return DialectXml(file).read(path);
}

} // namespace mavtower
