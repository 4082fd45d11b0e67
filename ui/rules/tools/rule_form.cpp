#include "ui/rules/tools/rule_form.h"

#include "core/editor/rule_placement.h"

#include <QLineEdit>
#include <QRegularExpression>

namespace mavtower {
namespace {

/// A bare number gets the unit.
QString withUnit(const QString& typed, const char* unit) {
    const QString value = QString(typed).remove(u' ');
    return !value.isEmpty() && value.back().isDigit() ? value + unit : value;
}

} // namespace

RuleForm::RuleForm(const Session& session, Draft& draft) : m_draft(draft) {
    m_action->addItems({"Block", "Let through", "Limit the rate"});
    m_action->setAccessibleName("Action");
    const QStringList signs{"==", "!=", "<", "<=", ">", ">=", "&"};
    const QStringList words =
        QString("is,is not,is below,is at most,is above,is at least,has bit").split(u',');
    for (qsizetype i = 0; i < signs.size(); ++i) {
        m_comparison->addItem(words.at(i), signs.at(i));
    }
    m_comparison->setAccessibleName("Comparison");
    m_messages->offerMessages(draft);
    m_in->offerLinks(draft, {"vehicles"});
    m_out->offerLinks(draft, {"vehicles"});
    m_from->offerAddresses(session);
    m_to->offerAddresses(session);
    m_limit->setChoices({"1hz", "2hz", "5hz", "10hz"});
    m_priority->setChoices({"2", "1", "0", "-1"});
    m_within->setChoices({"200ms", "500ms", "1s"});
    m_latest->setToolTip("A new frame replaces an older one that still waits in the queue.");
    m_unique->setToolTip("The same content leaves at most once a second.");
    m_text->setFont(fixedFont());
    m_text->setWordWrap(true);
    m_text->setMinimumWidth(1);
    layOut();

    for (const QComboBox* box : findChildren<QComboBox*>()) {
        connect(box, &QComboBox::currentTextChanged, this, &RuleForm::refresh);
    }
    for (const QCheckBox* box : {m_latest, m_unique}) {
        connect(box, &QCheckBox::toggled, this, &RuleForm::refresh);
    }
    connect(m_add, &QPushButton::clicked, this, &RuleForm::add);
    connect(&draft, &Draft::checked, this, &RuleForm::refresh);
    setFocusProxy(m_action);
    refresh();
}

void RuleForm::layOut() {
    m_form->addRow("Action", m_action);
    m_form->addRow("Messages", m_messages);
    m_form->addRow("From", sideBySide({m_in, m_from}));
    m_form->addRow("To", sideBySide({m_out, m_to}));
    m_form->addRow("When", sideBySide({m_field, m_comparison}));
    m_form->addRow(QString(), m_value);
    m_form->addRow("At most", m_limit);
    m_form->addRow("Priority", m_priority);
    m_form->addRow("May wait", m_within);
    m_form->addRow(QString(), m_queueOptions);
    m_form->addRow(m_text);
    m_form->addRow(m_validity);
    m_form->addRow(m_add);
}

void RuleForm::fill(const RuleParts& rule) {
    const RuleParts::FieldTest test =
        rule.where.empty() ? RuleParts::FieldTest{{}, "==", {}} : rule.where.front();
    m_furtherTests.assign(rule.where.begin() + (rule.where.empty() ? 0 : 1), rule.where.end());
    const bool onlyLimits = !rule.limit.isEmpty() && rule.priority.isEmpty() &&
                            rule.within.isEmpty() && !rule.latest && !rule.unique;
    m_action->setCurrentIndex(!rule.accepts ? Block : onlyLimits ? Limit : LetThrough);
    m_messages->setEditText(rule.messages.join(", "));
    m_in->setEditText(rule.in);
    m_from->setEditText(rule.from);
    m_out->setEditText(rule.out);
    m_to->setEditText(rule.to);
    m_field->setEditText(test.field);
    m_comparison->setCurrentIndex(m_comparison->findData(test.comparison));
    m_value->setEditText(test.value);
    m_limit->setEditText(rule.limit);
    m_priority->setEditText(rule.priority);
    m_within->setEditText(rule.within);
    m_latest->setChecked(rule.latest);
    m_unique->setChecked(rule.unique);
    refresh();
}

RuleParts RuleForm::rule() const {
    static const QRegularExpression separators("[,{}\\s]+");
    RuleParts rule{.accepts = m_action->currentIndex() != Block,
                   .messages = m_messages->text().split(separators, Qt::SkipEmptyParts),
                   .from = m_from->text(),
                   .to = m_to->text(),
                   .in = m_in->text(),
                   .out = m_out->text()};
    if (rule.accepts) {
        rule.limit = withUnit(m_limit->text(), "hz");
    }
    if (m_action->currentIndex() == LetThrough) {
        rule.priority = m_priority->text();
        rule.within = withUnit(m_within->text(), "ms");
        rule.latest = m_latest->isChecked();
        rule.unique = m_unique->isChecked();
    }
    if (!m_field->text().isEmpty()) {
        rule.where = {{m_field->text(), m_comparison->currentData().toString(), m_value->text()}};
        std::ranges::copy(m_furtherTests, std::back_inserter(rule.where));
    }
    return rule;
}

void RuleForm::offerFields(const QStringList& messages) {
    QStringList fields;
    QStringList values;
    QString unit;
    if (const MessageDef* message = m_draft.dialect().message(messages.value(0).toUpper())) {
        for (const FieldDef& field : message->fields) {
            fields.append(field.name);
        }
        const FieldDef* chosen = message->field(m_field->text());
        unit = chosen ? chosen->units : QString();
        if (const auto* names =
                chosen ? m_draft.dialect().enumeration(chosen->enumName) : nullptr) {
            for (const EnumEntry& entry : names->entries) {
                values.append(entry.name);
            }
        }
    }
    m_field->setChoices(fields);
    m_value->setChoices(values);
    m_value->lineEdit()->setPlaceholderText(unit.isEmpty() ? "value"
                                                           : QString("value in %1").arg(unit));
}

void RuleForm::refresh() {
    const RuleParts parts = rule();
    offerFields(parts.messages);
    const int action = m_action->currentIndex();
    m_form->setRowVisible(m_limit, parts.accepts);
    for (QWidget* row : std::array<QWidget*, 3>{m_priority, m_within, m_queueOptions}) {
        m_form->setRowVisible(row, action == LetThrough);
    }
    m_form->setRowVisible(m_value, !parts.where.empty());
    m_comparison->setEnabled(!parts.where.empty());
    m_text->setText(parts.condition().isEmpty() ? "" : parts.toText());

    if (parts.condition().isEmpty()) {
        m_validity->setValidity(Validity::Empty,
                                "Choose the messages, or where they come from or go to.");
    } else if (!parts.where.empty() && m_value->text().isEmpty()) {
        m_validity->setValidity(Validity::Empty, "Give the value to compare with.");
    } else if (action == Limit && parts.limit.isEmpty()) {
        m_validity->setValidity(Validity::Empty, "Choose the rate.");
    } else if (const auto fault = parts.fault(m_draft.dialect(), m_draft.linkNames())) {
        const bool isError = fault->level == Diagnostic::Level::Error;
        m_validity->setValidity(isError ? Validity::Invalid : Validity::Warning, fault->message);
    } else {
        const std::array places{"It goes at the top, and decides before all other rules.",
                                "It goes below the rules at the top that block, and overrides "
                                "any block further down.",
                                "Each rule that lets these through gets a limited twin. What is "
                                "blocked stays blocked."};
        m_validity->setValidity(Validity::Valid, places.at(action));
    }
    m_add->setEnabled(m_validity->validity() == Validity::Valid ||
                      m_validity->validity() == Validity::Warning);
}

void RuleForm::add() {
    const RuleParts parts = rule();
    const Result<QString> text = m_action->currentIndex() == Limit
                                     ? placeLimit(m_draft.text(), m_draft.dialect(), parts)
                                     : placeRule(m_draft.text(), parts);
    if (!text) {
        m_validity->setValidity(Validity::Invalid,
                                QString("Mend the draft first: %1").arg(text.error()));
        return;
    }
    if (*text == m_draft.text()) {
        m_validity->setValidity(Validity::Warning,
                                "Nothing was added: these are blocked or limited already, or "
                                "pass by a rule that names their link otherwise.");
        return;
    }
    m_draft.propose(*text, {});
    fill({});
    Q_EMIT added();
}

} // namespace mavtower
