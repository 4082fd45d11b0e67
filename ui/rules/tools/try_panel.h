#pragma once

#include "core/config/explain.h"
#include "ui/common/validity.h"
#include "ui/rules/tools/choice_box.h"
#include "ui/rules/tools/line_table.h"

namespace mavtower {

/// Shows the path of a made-up frame through the draft's rules. Nothing is sent.
class TryPanel : public QWidget {
    Q_OBJECT

public:
    TryPanel(const Session& session, const Draft& draft);

Q_SIGNALS:
    void lineChosen(int line);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    /// Picks the message's usual source and target, unless the user has set an address.
    void guessEnds();
    [[nodiscard]] FrameFilter::End endAt(const ChoiceBox& link, Address address) const;
    [[nodiscard]] Result<Explanation> run() const;

    const Session& m_session;
    const Draft& m_draft;
    ChoiceBox* m_message = new ChoiceBox("Tried message", "name or id");
    ChoiceBox* m_from = new ChoiceBox("Tried source", "address");
    ChoiceBox* m_in = new ChoiceBox("Tried incoming link", "its present link");
    ChoiceBox* m_to = new ChoiceBox("Tried target", "address");
    ChoiceBox* m_out = new ChoiceBox("Tried outgoing link", "its present link");
    QLineEdit* m_fields = new QLineEdit;
    ValidityLabel* m_verdict = new ValidityLabel;
    LineTable* m_steps;
    std::pair<QString, QString> m_guessedEnds;
};

} // namespace mavtower
