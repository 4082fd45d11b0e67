#pragma once

#include "ui/common/validity.h"
#include "ui/links/link_form.h"
#include "ui/links/link_plan.h"
#include "ui/session/session.h"

#include <QDialog>

namespace mavtower {

/// Adds or edits one link, by changing the configuration's text. It stays open, with the cause, if
/// the router refuses the change. It deletes itself when it closes.
class LinkDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Add, Edit };

    /// Without `link`, it offers the presets.
    LinkDialog(Session& session, Purpose purpose, const std::optional<LinkConfig>& link,
               QWidget* parent);

    void accept() override;

Q_SIGNALS:
    void applied(const QString& link);

private:
    void offerPresets(QFormLayout& form);
    [[nodiscard]] Result<LinkConfig> draft() const;
    void check();
    void showVerdict(const LinkConfig& link, const LinkPlan& plan, const CheckedConfig& checked);
    void refuse(Validity validity, const QString& cause);

    Session& m_session;
    QString m_replaced; ///< Empty when adding.
    LinkForm* m_form = nullptr;
    PlainLabel* m_block;
    ValidityLabel* m_verdict;
    QPushButton* m_apply = nullptr;
    QTimer* m_checkSoon;
    int m_edits = 0;
    bool m_applying = false;
};

} // namespace mavtower
