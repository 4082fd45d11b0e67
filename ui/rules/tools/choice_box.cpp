#include "ui/rules/tools/choice_box.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QHBoxLayout>
#include <QLineEdit>

namespace mavtower {

ChoiceBox::ChoiceBox(const QString& name, const QString& hint) {
    setAccessibleName(name);
    setEditable(true);
    setInsertPolicy(NoInsert);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    lineEdit()->setPlaceholderText(hint);
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setFilterMode(Qt::MatchContains);
    // A list that offers only what was typed would swallow the next click. Qt opens the list after
    // it signals the edit, so closing it has to be queued.
    const auto closeNeedlessList = [this] {
        if (holdsChoice() && completer()->completionCount() == 1) {
            completer()->popup()->hide();
        }
    };
    connect(lineEdit(), &QLineEdit::textEdited, this, closeNeedlessList, Qt::QueuedConnection);
}

void ChoiceBox::setChoices(const QStringList& choices) {
    if (choices == m_choices) {
        return;
    }
    m_choices = choices;
    const QSignalBlocker unchanged(this);
    const QString typed = currentText();
    clear();
    addItems(choices);
    setCurrentIndex(findText(typed));
    setEditText(typed);
}

void ChoiceBox::offerMessages(const Draft& draft) {
    connect(&draft, &Draft::checked, this, [this, &draft] {
        QStringList names;
        for (const MessageDef& message : draft.dialect().messages()) {
            names.append(message.name);
        }
        names.sort();
        setChoices(names);
    });
}

void ChoiceBox::offerLinks(const Draft& draft, const QStringList& besides) {
    connect(&draft, &Draft::checked, this,
            [this, &draft, besides] { setChoices(draft.linkNames() + besides); });
}

void ChoiceBox::offerAddresses(const Session& session) {
    connect(&session, &Session::snapshotChanged, this, [this, &session] {
        QStringList addresses;
        for (const ComponentStatus& component : session.snapshot().components) {
            addresses.append(component.address.toString());
        }
        setChoices(addresses);
    });
}

QWidget* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return row;
}

} // namespace mavtower
