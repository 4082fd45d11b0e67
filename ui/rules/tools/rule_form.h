#pragma once

#include "core/live/rule_parts.h"
#include "ui/common/validity.h"
#include "ui/rules/tools/choice_box.h"

#include <QCheckBox>
#include <QFormLayout>

namespace mavtower {

/// Writes a rule from plain questions, and adds it to the draft.
class RuleForm : public QWidget {
    Q_OBJECT

public:
    RuleForm(const Session& session, Draft& draft);

    void fill(const RuleParts& rule);
    [[nodiscard]] RuleParts rule() const;

Q_SIGNALS:
    void added();

private:
    enum Action : std::uint8_t { Block, LetThrough, Limit };

    void layOut();
    void offerFields(const QStringList& messages);
    void refresh();
    void add();

    Draft& m_draft;
    QFormLayout* m_form = new QFormLayout(this);
    QComboBox* m_action = new QComboBox;
    ChoiceBox* m_messages = new ChoiceBox(tr("Messages"), tr("all, or ATTITUDE, PARAM_*"));
    ChoiceBox* m_in = new ChoiceBox(tr("From link"), tr("any link"));
    ChoiceBox* m_from = new ChoiceBox(tr("From address"), tr("any address"));
    ChoiceBox* m_out = new ChoiceBox(tr("To link"), tr("any link"));
    ChoiceBox* m_to = new ChoiceBox(tr("To address"), tr("any address"));
    ChoiceBox* m_field = new ChoiceBox(tr("Field"), tr("always, or a field"));
    QComboBox* m_comparison = new QComboBox;
    ChoiceBox* m_value = new ChoiceBox(tr("Value"), tr("value"));
    ChoiceBox* m_limit = new ChoiceBox(tr("Rate limit"), tr("no limit"));
    ChoiceBox* m_priority = new ChoiceBox(tr("Priority"), tr("0; higher goes first"));
    ChoiceBox* m_within = new ChoiceBox(tr("Longest wait"), tr("as the link allows"));
    QCheckBox* m_latest = new QCheckBox(tr("Newest only"));
    QCheckBox* m_unique = new QCheckBox(tr("Drop repeats"));
    QWidget* m_queueOptions = sideBySide({m_latest, m_unique});
    PlainLabel* m_text = new PlainLabel;
    ValidityLabel* m_validity = new ValidityLabel;
    QPushButton* m_add = new QPushButton(tr("Add rule to draft"));
    /// Of a rule that was filled in: its tests after the first, which have no row here.
    std::vector<RuleParts::FieldTest> m_furtherTests;
};

} // namespace mavtower
