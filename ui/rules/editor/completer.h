#pragma once

#include "ui/rules/editor/draft.h"

#include <QCompleter>
#include <QStandardItemModel>

namespace mavtower {

/// Offers keywords, messages, fields, enums and links at the editor's cursor, as one types.
class Completer : public QCompleter {
    Q_OBJECT

public:
    Completer(ConfigEditor& editor, const Draft& draft);

    /// Also where no word has been begun.
    void offerChoices();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeKey(const QString& typed);
    void insert(const QString& choice);

    ConfigEditor& m_editor;
    const Draft& m_draft;
    QStandardItemModel m_choices;
    int m_wordStart = 0;
};

} // namespace mavtower
