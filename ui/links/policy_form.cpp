#include "ui/links/policy_form.h"

#include "core/config/links/link_text.h"
#include "ui/common/choose_file.h"
#include "ui/common/widgets.h"
#include "ui/links/key_dialog.h"

#include <QRegularExpression>

#include <limits>

namespace mavtower {
namespace {

/// The spin box's least value stands for a link without `max_bitrate`.
int bitrateShown(std::optional<std::uint64_t> bitrate) {
    return bitrate ? int(std::min<std::uint64_t>(*bitrate, std::numeric_limits<int>::max())) : -1;
}

} // namespace

PolicyForm::PolicyForm(QFormLayout& form)
    : QObject(&form),
      m_access(new QComboBox),
      m_bitrate(new QSpinBox),
      m_keyFile(new QLineEdit),
      m_signFor(new QLineEdit),
      m_mirror(new QCheckBox("&Mirror: also gets frames meant for others")) {
    m_access->addItems({"Control: all that it sends is passed on",
                        "Query: may download parameters and missions", "Observe: may only watch"});
    m_bitrate->setRange(-1, std::numeric_limits<int>::max());
    m_bitrate->setSpecialValueText("The line's own pace");
    m_bitrate->setSuffix(" bit/s");
    m_bitrate->setSingleStep(8000);
    m_bitrate->setToolTip("0 is no limit.");
    m_keyFile->setPlaceholderText("None: unsigned frames are let in");
    m_signFor->setPlaceholderText("Names of links whose frames it signs");

    auto* keyLabel = new QLabel("&Key file");
    keyLabel->setBuddy(m_keyFile);
    form.addRow("&Access", m_access);
    form.addRow("&Rate limit", m_bitrate);
    form.addRow(keyLabel, makeKeyRow());
    form.addRow("Si&gn for", m_signFor);
    form.addRow(QString(), m_mirror);
    form.setRowVisible(m_signFor, false);

    connect(m_keyFile, &QLineEdit::textChanged, this, [this, &form](const QString& file) {
        form.setRowVisible(m_signFor, !file.isEmpty());
        Q_EMIT edited();
    });
    connect(m_signFor, &QLineEdit::textChanged, this, &PolicyForm::edited);
    connect(m_access, &QComboBox::currentIndexChanged, this, &PolicyForm::edited);
    connect(m_bitrate, &QSpinBox::valueChanged, this, &PolicyForm::edited);
    connect(m_mirror, &QCheckBox::toggled, this, &PolicyForm::edited);
}

QLayout* PolicyForm::makeKeyRow() {
    auto* row = new QHBoxLayout;
    row->addWidget(m_keyFile, 1);
    row->addWidget(makeButton(makeCommand(this, "Choose", {}, "open", [this] {
        chooseFile(m_keyFile, "Key File", KeyDialog::defaultFolder(), {},
                   [this](const QString& path) { m_keyFile->setText(path); });
    })));
    row->addWidget(makeButton(makeCommand(this, "New", {}, "key", [this] {
        auto* maker = new KeyDialog(m_keyFile->window());
        connect(maker, &KeyDialog::created, m_keyFile, &QLineEdit::setText);
        maker->open();
    })));
    return row;
}

void PolicyForm::load(const LinkConfig& link) {
    m_loaded = link;
    m_access->setCurrentIndex(int(link.policy.access));
    m_bitrate->setValue(bitrateShown(link.policy.maxBitrate));
    m_keyFile->setText(link.keyFile);
    m_signFor->setText(link.policy.signFor.join(", "));
    m_mirror->setChecked(link.policy.mirror);
}

LinkConfig PolicyForm::link(const LinkSettings& settings) const {
    LinkConfig link = m_loaded;
    LinkPolicy& policy = link.policy;
    link.settings = settings;
    link.keyFile = m_keyFile->text().trimmed();
    policy.access = Access(m_access->currentIndex());
    policy.mirror = m_mirror->isChecked();
    if (policy.sendWhenSilent ==
        sendsWhenSilentByDefault(m_loaded.settings, m_loaded.policy.mirror)) {
        policy.sendWhenSilent = sendsWhenSilentByDefault(settings, policy.mirror);
    }
    if (const int bitrate = m_bitrate->value(); bitrate != bitrateShown(policy.maxBitrate)) {
        policy.maxBitrate = bitrate < 0 ? std::nullopt : std::optional<std::uint64_t>(bitrate);
    }
    if (link.keyFile.isEmpty()) {
        policy.signFor.clear();
    } else if (m_signFor->text() != policy.signFor.join(", ")) {
        policy.signFor = m_signFor->text().split(QRegularExpression("[,\\s]+"), Qt::SkipEmptyParts);
    }
    return link;
}

} // namespace mavtower
