#include "ui/common/confirm.h"

#include "ui/common/icons.h"

#include <QMessageBox>
#include <QPushButton>

namespace mavtower {

void confirm(QWidget* parent, const QString& question, const QString& risk, const QString& verb,
             std::function<void()> run) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, verb, {}, QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(iconOf(Severity::Warning).pixmap(40));
    box->setTextFormat(Qt::PlainText);
    box->setText(question + "\n\n" + risk);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box->addButton(verb, QMessageBox::DestructiveRole), &QPushButton::clicked,
                     parent, std::move(run), Qt::QueuedConnection);
    box->open();
}

} // namespace mavtower
