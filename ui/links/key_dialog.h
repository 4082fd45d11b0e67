#pragma once

#include "core/config/key_file.h"
#include "ui/common/validity.h"

#include <QComboBox>
#include <QDialog>

namespace mavtower {

/// Makes a signing key and writes it to a new file. It shows neither the key nor the passphrase,
/// and deletes itself when it closes.
class KeyDialog : public QDialog {
    Q_OBJECT

public:
    explicit KeyDialog(QWidget* parent);

    [[nodiscard]] static QString defaultFolder();
    void accept() override;

Q_SIGNALS:
    void created(const QString& path);

private:
    enum Source : std::uint8_t { Sha256, Pbkdf2, Random };

    void write(const Result<SigningKey>& key);

    QWidget* m_fields;
    QComboBox* m_source;
    QLineEdit* m_passphrase;
    QLineEdit* m_again;
    QLineEdit* m_path;
    ValidityLabel* m_verdict;
};

} // namespace mavtower
