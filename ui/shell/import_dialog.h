#pragma once

#include "core/config/import/mavlink_router.h"
#include "ui/common/validity.h"
#include "ui/session/session.h"

#include <QDialog>
#include <QPlainTextEdit>

namespace mavtower {

/// Shows what a mavlink-router file becomes, and what could not be carried over, before it
/// replaces the running configuration. It deletes itself when it closes.
class ImportDialog : public QDialog {
public:
    ImportDialog(Session& session, const QString& fileName, const ImportedConfig& imported,
                 QWidget* parent);

    void accept() override;

private:
    Session& m_session;
    QString m_fileName;
    QPlainTextEdit* m_text;
    ValidityLabel* m_verdict;
};

} // namespace mavtower
