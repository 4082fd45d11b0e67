#pragma once

#include "ui/common/validity.h"
#include "ui/rules/tools/choice_box.h"

#include <QButtonGroup>

namespace mavtower {

/// Adds a ready change for one link to the draft.
class RecipePanel : public QWidget {
    Q_OBJECT

public:
    RecipePanel(const Session& session, Draft& draft);

Q_SIGNALS:
    void added();

private:
    void advise();
    void add();

    const Session& m_session;
    Draft& m_draft;
    QButtonGroup* m_recipes = new QButtonGroup(this);
    ChoiceBox* m_link = new ChoiceBox("Recipe's link", "choose a link");
    ValidityLabel* m_validity = new ValidityLabel;
};

} // namespace mavtower
