#include "ui/rules/tools/recipe_panel.h"

#include "core/editor/recipes.h"

#include <QRadioButton>
#include <QVBoxLayout>

namespace mavtower {

RecipePanel::RecipePanel(const Session& session, Draft& draft)
    : m_session(session), m_draft(draft) {
    auto* column = new QVBoxLayout(this);
    for (int id = 0; const Recipe& recipe : recipes()) {
        auto* choice = new QRadioButton(recipe.title);
        choice->setFont(headingFont());
        choice->setChecked(id == 0);
        m_recipes->addButton(choice, id++);
        auto* description = new PlainLabel(recipe.description, ColorRole::MutedText);
        description->setWordWrap(true);
        description->setIndent(fontMetrics().height() + 4);
        column->addWidget(choice);
        column->addWidget(description);
    }
    auto* add = new QPushButton("Add recipe to draft");
    add->setEnabled(false);
    m_link->offerLinks(draft);
    column->addSpacing(8);
    column->addWidget(sideBySide({new PlainLabel("For link"), m_link, add}));
    column->addWidget(m_validity);
    column->addStretch();
    setFocusProxy(m_recipes->button(0));

    connect(add, &QPushButton::clicked, this, &RecipePanel::add);
    connect(m_link, &QComboBox::currentTextChanged, this, [this, add] {
        add->setEnabled(m_link->holdsChoice());
        advise();
    });
    connect(m_recipes, &QButtonGroup::idClicked, this, &RecipePanel::advise);
}

void RecipePanel::advise() {
    const bool toVehicles =
        std::ranges::any_of(m_session.snapshot().connections, [this](const ConnectionStatus& each) {
            return each.vehicles && each.link == m_link->text();
        });
    if (toVehicles && recipes()[m_recipes->checkedId()].cook == thinTelemetry) {
        m_validity->setValidity(
            Validity::Warning,
            "Telemetry comes in on this link, and rules thin only what leaves. To save its data, "
            "lower the aircraft's stream rates, or use this recipe in mavtowerd on board.");
    } else {
        m_validity->setValidity(Validity::Empty);
    }
}

void RecipePanel::add() {
    const Recipe& recipe = recipes()[m_recipes->checkedId()];
    const Result<QString> text = recipe.cook(m_draft.text(), m_link->text(), m_draft.dialect());
    if (!text) {
        m_validity->setValidity(Validity::Invalid, text.error());
    } else if (*text == m_draft.text()) {
        m_validity->setValidity(Validity::Valid, "The draft does that already.");
    } else {
        m_validity->setValidity(Validity::Empty);
        m_draft.propose(*text, QString("%1 (%2)").arg(recipe.title, m_link->text()));
        Q_EMIT added();
    }
}

} // namespace mavtower
