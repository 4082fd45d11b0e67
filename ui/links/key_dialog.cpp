#include "ui/links/key_dialog.h"

#include "core/config/config_source.h"
#include "core/config/text/values.h"
#include "ui/session/background.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>

namespace mavtower {
namespace {

QString unusedKeyPath() {
    const QDir folder(KeyDialog::defaultFolder());
    QString name = "signing.key";
    for (int number = 2; folder.exists(name); ++number) {
        name = QString("signing-%1.key").arg(number);
    }
    return folder.filePath(name);
}

} // namespace

KeyDialog::KeyDialog(QWidget* parent)
    : QDialog(parent),
      m_fields(new QWidget),
      m_source(new QComboBox),
      m_passphrase(new QLineEdit),
      m_again(new QLineEdit),
      m_path(new QLineEdit(unusedKeyPath())),
      m_verdict(new ValidityLabel) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle("New Signing Key");
    m_source->addItems({"Passphrase: Mission Planner, MAVProxy, earlier QGroundControl",
                        "Passphrase: later QGroundControl", "Random"});
    m_passphrase->setEchoMode(QLineEdit::Password);
    m_again->setEchoMode(QLineEdit::Password);
    m_verdict->setValidity(Validity::Empty,
                           "The other end needs the same key. Only you can read the file.");

    auto* form = new QFormLayout(m_fields);
    form->setContentsMargins({});
    form->addRow("&Made from", m_source);
    form->addRow("&Passphrase", m_passphrase);
    form->addRow("&Again", m_again);
    form->addRow("&Save as", m_path);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_fields);
    column->addWidget(m_verdict, 1);
    column->addWidget(buttons);
    buttons->addButton("Create Key", QDialogButtonBox::AcceptRole)->setDefault(true);

    connect(m_source, &QComboBox::currentIndexChanged, this, [this](int source) {
        m_passphrase->setEnabled(source != Random);
        m_again->setEnabled(source != Random);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &KeyDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &KeyDialog::reject);
}

QString KeyDialog::defaultFolder() {
    return QFileInfo(userConfigPath()).absolutePath();
}

void KeyDialog::accept() {
    if (!m_fields->isEnabled()) {
        return;
    }
    if (m_path->text().trimmed().isEmpty()) {
        m_verdict->setValidity(Validity::Invalid, "Name the file to save the key in.");
    } else if (m_source->currentIndex() == Random) {
        write(randomKey());
    } else if (m_passphrase->text() != m_again->text()) {
        m_verdict->setValidity(Validity::Invalid, "The two passphrases differ.");
    } else {
        m_fields->setEnabled(false);
        m_verdict->setValidity(Validity::Empty, "Making the key…");
        const auto convention = m_source->currentIndex() == Sha256 ? PassphraseConvention::Sha256
                                                                   : PassphraseConvention::Pbkdf2;
        runInBackground(
            this,
            [passphrase = m_passphrase->text(), convention] {
                return keyFromPassphrase(passphrase, convention);
            },
            [this](const Result<SigningKey>& key) { write(key); });
    }
}

void KeyDialog::write(const Result<SigningKey>& key) {
    m_fields->setEnabled(true);
    if (!isVisible()) {
        return;
    }
    // A field is not a shell, but people type `~` all the same.
    const QFileInfo file(parsePath(m_path->text().trimmed()).value_or(QString()));
    const Result<> written = key.and_then([&](const SigningKey& made) {
        QDir().mkpath(file.absolutePath());
        return writeKeyFile(file.absoluteFilePath(), made);
    });
    if (!written) {
        m_verdict->setValidity(Validity::Invalid, "Not saved: " + written.error() + '.');
        return;
    }
    Q_EMIT created(file.absoluteFilePath());
    done(Accepted);
}

} // namespace mavtower
