#pragma once

#include "ui/common/validity.h"
#include "ui/rules/tools/choice_box.h"

#include <QButtonGroup>

namespace mavtower {

/// Adds a ready change for one link to the draft.
class RecipePanel : public QWidget {
    Q_OBJECT

public:
    explicit RecipePanel(Draft& draft);

Q_SIGNALS:
    void added();

private:
    void add();

    Draft& m_draft;
    QButtonGroup* m_recipes = new QButtonGroup(this);
    ChoiceBox* m_link = new ChoiceBox(tr("Recipe's link"), tr("choose a link"));
    ValidityLabel* m_validity = new ValidityLabel;
};

} // namespace mavtower
