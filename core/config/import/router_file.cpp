#include "core/config/import/router_file.h"

#include "core/config/config_source.h"
#include "core/config/text/limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace mavtower {
namespace {

constexpr std::size_t kMaxSectionEntries = 200;

/// mavlink-router reads a trailing comment as part of the value. No author means that.
QString withoutComment(const QString& line) {
    static const QRegularExpression comment(R"((^|\s)[#;])");
    return line.left(line.indexOf(comment)).trimmed();
}

/// QSettings would lose the order and the line numbers, and reads commas and quotes its own way.
class RouterFileReader {
public:
    Result<> read(const QString& path) {
        m_current = nullptr;
        return readConfigFile(path).and_then([&](const QString& text) -> Result<> {
            int number = 0;
            for (const QStringView line : qTokenize(text, u'\n')) {
                ++number;
                const QString content = withoutComment(line.trimmed().toString());
                if (content.isEmpty()) {
                    continue;
                }
                const QString place = path + u':' + QString::number(number);
                if (const Result<> result = readLine(content, place); !result) {
                    return failure(place + ": " + result.error());
                }
            }
            return {};
        });
    }

    [[nodiscard]] const std::vector<RouterSection>& sections() const { return m_sections; }

private:
    Result<> readLine(const QString& line, const QString& place) {
        if (line.contains(QChar::Null)) {
            return failure("this is not UTF-8 text");
        }
        if (line.startsWith(u'[')) {
            return line.endsWith(u']') ? open(line.mid(1, line.size() - 2).simplified(), place)
                                       : failure("expected ']' at the end of this line");
        }
        if (m_current == nullptr || line.indexOf(u'=') < 1) {
            return failure(
                m_current == nullptr
                    ? "expected a section such as [General]; is this a mavlink-router file?"
                    : "expected KEY = VALUE");
        }
        if (m_current->untaken().size() == kMaxSectionEntries) {
            return failure(u"a section has at most %1 keys"_qs.arg(kMaxSectionEntries));
        }
        m_current->set(
            {line.section(u'=', 0, 0).trimmed(), line.section(u'=', 1).trimmed(), place});
        return {};
    }

    Result<> open(const QString& title, const QString& place) {
        const auto [found, isNew] = m_places.try_emplace(title.toCaseFolded(), m_sections.size());
        if (isNew) {
            if (m_sections.size() == kMaxLinks) {
                return failure(u"there are more than %1 sections"_qs.arg(kMaxLinks));
            }
            m_sections.emplace_back(title, place);
        }
        m_current = &m_sections[found->second];
        return {};
    }

    std::vector<RouterSection> m_sections;
    std::map<QString, std::size_t> m_places; ///< By title.
    RouterSection* m_current = nullptr;
};

} // namespace

bool RouterSection::is(const char* kind) const {
    return m_title.section(u' ', 0, 0).compare(QLatin1String(kind), Qt::CaseInsensitive) == 0;
}

std::vector<RouterSection::Entry>::iterator RouterSection::find(const QString& key) {
    return std::ranges::find_if(m_entries, [&](const Entry& entry) {
        return entry.key.compare(key, Qt::CaseInsensitive) == 0;
    });
}

void RouterSection::set(const Entry& entry) {
    if (const auto old = find(entry.key); old != m_entries.end()) {
        m_entries.erase(old);
    }
    if (!entry.value.isEmpty()) {
        m_entries.push_back(entry);
    }
}

std::optional<RouterSection::Entry> RouterSection::take(const QString& key) {
    m_knownKeys.append(key);
    const auto found = find(key);
    if (found == m_entries.end()) {
        return std::nullopt;
    }
    Entry entry = std::move(*found);
    m_entries.erase(found);
    return entry;
}

void RouterSection::require(const QString& key) {
    if (find(key) == m_entries.end()) {
        m_errors.append(u"%1: [%2] has no %3"_qs.arg(m_place, m_title, key));
    }
}

Result<std::vector<RouterSection>> readRouterFiles(const QStringList& paths) {
    RouterFileReader reader;
    for (const QString& path : paths) {
        if (const Result<> result = reader.read(path); !result) {
            return failure(result.error());
        }
    }
    return reader.sections();
}

} // namespace mavtower
