#pragma once

#include "core/editor/rule_parts.h"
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
    ChoiceBox* m_messages = new ChoiceBox("Messages", "all, or ATTITUDE, PARAM_*");
    ChoiceBox* m_in = new ChoiceBox("From link", "any link");
    ChoiceBox* m_from = new ChoiceBox("From address", "any address");
    ChoiceBox* m_out = new ChoiceBox("To link", "any link");
    ChoiceBox* m_to = new ChoiceBox("To address", "any address");
    ChoiceBox* m_field = new ChoiceBox("Field", "always, or a field");
    QComboBox* m_comparison = new QComboBox;
    ChoiceBox* m_value = new ChoiceBox("Value", "value");
    ChoiceBox* m_limit = new ChoiceBox("Rate limit", "no limit");
    ChoiceBox* m_priority = new ChoiceBox("Priority", "0; higher goes first");
    ChoiceBox* m_within = new ChoiceBox("Longest wait", "as the link allows");
    QCheckBox* m_latest = new QCheckBox("Newest only");
    QCheckBox* m_unique = new QCheckBox("Drop repeats");
    QWidget* m_queueOptions = sideBySide({m_latest, m_unique});
    PlainLabel* m_text = new PlainLabel;
    ValidityLabel* m_validity = new ValidityLabel;
    QPushButton* m_add = new QPushButton("Add rule to draft");
    /// The form has a row for one field test. A loaded rule's further tests are kept here.
    std::vector<RuleParts::FieldTest> m_furtherTests;
};

} // namespace mavtower
