#include "ui/rules/tools/recipe_panel.h"

#include "core/live/recipes.h"

#include <QRadioButton>
#include <QVBoxLayout>

namespace mavtower {

RecipePanel::RecipePanel(Draft& draft) : m_draft(draft) {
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
    auto* add = new QPushButton(tr("Add recipe to draft"));
    add->setEnabled(false);
    m_link->offerLinks(draft);
    column->addSpacing(8);
    column->addWidget(sideBySide({new PlainLabel(tr("For link")), m_link, add}));
    column->addWidget(m_validity);
    column->addStretch();
    setFocusProxy(m_recipes->button(0));

    connect(add, &QPushButton::clicked, this, &RecipePanel::add);
    connect(m_link, &QComboBox::currentTextChanged, this, [this, add] {
        add->setEnabled(m_link->holdsChoice());
        m_validity->setValidity(Validity::Empty);
    });
}

void RecipePanel::add() {
    const Recipe& recipe = recipes()[m_recipes->checkedId()];
    const Result<QString> text = recipe.cook(m_draft.text(), m_link->text(), m_draft.dialect());
    if (!text) {
        m_validity->setValidity(Validity::Invalid, text.error());
    } else if (*text == m_draft.text()) {
        m_validity->setValidity(Validity::Valid, tr("The draft does that already."));
    } else {
        m_validity->setValidity(Validity::Empty);
        m_draft.propose(*text, tr("%1 (%2)").arg(recipe.title, m_link->text()));
        Q_EMIT added();
    }
}

} // namespace mavtower
