#pragma once

#include "core/config/links/link_config.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace mavtower {

/// The rows of the link dialog that every kind of link has.
class PolicyForm : public QObject {
    Q_OBJECT

public:
    /// Adds its rows to `form`, which owns it.
    explicit PolicyForm(QFormLayout& form);

    void load(const LinkConfig& link);
    /// The loaded link with these settings and the rows' values. Options that have no row stay.
    [[nodiscard]] LinkConfig link(const LinkSettings& settings) const;

Q_SIGNALS:
    void edited();

private:
    [[nodiscard]] QLayout* makeKeyRow();

    LinkConfig m_loaded;
    QComboBox* m_access;
    QSpinBox* m_bitrate;
    QLineEdit* m_keyFile;
    QLineEdit* m_signFor;
    QCheckBox* m_mirror;
};

} // namespace mavtower
