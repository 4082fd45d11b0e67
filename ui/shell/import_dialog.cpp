#include "ui/shell/import_dialog.h"

#include <QDialogButtonBox>
#include <QPointer>
#include <QVBoxLayout>

namespace mavtower {

ImportDialog::ImportDialog(Session& session, const QString& fileName,
                           const ImportedConfig& imported, QWidget* parent)
    : QDialog(parent),
      m_session(session),
      m_fileName(fileName),
      m_text(new QPlainTextEdit(imported.text)),
      m_verdict(new ValidityLabel) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle("Import from mavlink-router");
    auto* lead =
        new PlainLabel(fileName + " becomes this configuration. It replaces all of your "
                                  "links and rules; the Rules view keeps the earlier version.");
    lead->setWordWrap(true);
    m_text->setFont(fixedFont());
    m_text->setTabChangesFocus(true);
    m_text->setAccessibleName("Imported configuration");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton("Replace Configuration", QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(lead);
    column->addWidget(m_text, 3);
    column->addWidget(m_verdict);
    QStringList differences = imported.remarks;
    if (!imported.records && session.snapshot().recording.enabled) {
        differences.prepend("Recording stops, unless you add the line 'record { }' above.");
    }
    if (differences.isEmpty()) {
        m_verdict->setValidity(Validity::Valid, "Everything has an equivalent.");
    } else {
        m_verdict->setValidity(Validity::Warning, "Some of it works differently here:");
        auto* remarks = new QPlainTextEdit("• " + differences.join("\n• "));
        remarks->setReadOnly(true);
        remarks->setAccessibleName("Remarks");
        column->addWidget(remarks, 1);
    }
    column->addWidget(buttons);
    resize(parent->window()->size() * 0.8);
}

void ImportDialog::accept() {
    m_session.applyConfig(m_text->toPlainText(), "Import " + m_fileName,
                          [dialog = QPointer(this)](const Reply& reply) {
                              if (dialog && reply.ok) {
                                  dialog->done(Accepted);
                              } else if (dialog) {
                                  dialog->m_verdict->setValidity(Validity::Invalid,
                                                                 reply.text.section('\n', 0, 0));
                              }
                          });
}

} // namespace mavtower
