#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace mavtower {

/// `[Kind name]` and its `Key = value` lines. Keys are compared in any letter case.
class RouterSection {
public:
    struct Entry {
        QString key, value;
        QString place; ///< `FILE:LINE`
    };

    RouterSection(const QString& title, QString place)
        : m_title(title), m_place(std::move(place)) {}

    [[nodiscard]] const QString& title() const { return m_title; }
    [[nodiscard]] bool is(const char* kind) const;
    [[nodiscard]] QString name() const { return m_title.section(u' ', 1); }

    /// Replaces an entry of the same key.
    void set(const Entry& entry);
    /// Removes the entry, so that only unknown keys are left at the end.
    std::optional<Entry> take(const QString& key);
    /// Empty if the key is absent, or if `parse` fails, which is added to errors().
    template <typename Parse>
    auto take(const QString& key, const Parse& parse) {
        std::optional<typename decltype(parse(key))::value_type> value;
        if (const auto entry = take(key)) {
            if (const auto result = parse(entry->value)) {
                value = *result;
            } else {
                m_errors.append(u"%1: %2: %3"_qs.arg(entry->place, entry->key, result.error()));
            }
        }
        return value;
    }
    /// Adds to errors() if the key is absent.
    void require(const QString& key);

    [[nodiscard]] const std::vector<Entry>& untaken() const { return m_entries; }
    /// The keys that were asked for.
    [[nodiscard]] const QStringList& knownKeys() const { return m_knownKeys; }
    [[nodiscard]] const QStringList& errors() const { return m_errors; }

private:
    [[nodiscard]] std::vector<Entry>::iterator find(const QString& key);

    QString m_title;
    QString m_place;
    std::vector<Entry> m_entries;
    QStringList m_knownKeys;
    QStringList m_errors;
};

/// The sections of all the files, in order. Those of one title are merged.
[[nodiscard]] Result<std::vector<RouterSection>> readRouterFiles(const QStringList& paths);

} // namespace mavtower
