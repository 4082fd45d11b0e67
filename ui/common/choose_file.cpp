#include "ui/common/choose_file.h"

#include <QFileDialog>

namespace mavtower {

void chooseFile(QWidget* parent, const QString& title, const QString& folder, const QString& filter,
                std::function<void(const QString& path)> chosen) {
    auto* dialog = new QFileDialog(parent, title,
                                   QFileInfo::exists(folder) ? folder : QDir::homePath(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen));
    dialog->open();
}

} // namespace mavtower
