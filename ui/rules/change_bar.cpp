#include "ui/rules/change_bar.h"

#include <QFileDialog>
#include <QHBoxLayout>

namespace mavtower {

ChangeBar::ChangeBar(Session& session, QWidget* parent)
    : QFrame(parent), m_session(session), m_text(new QLabel) {
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    (new QHBoxLayout(this))->addWidget(m_text, 1);
    m_keep = addButton("keep", tr("&Keep"));
    m_undo = addButton("undo", tr("&Undo now"));
    m_overwrite = addButton("overwrite", tr("&Overwrite the file"));
    m_load = addButton("load", tr("Run the file &instead"));
    m_saveAs = addButton("saveAs", tr("&Save as…"));
    m_dismiss = addButton("dismiss", tr("&Not now"));

    ChangeKeeper* changes = &session.changes();
    connect(m_keep, &QPushButton::clicked, this, [this] { m_session.execute(ConfirmConfig{}); });
    connect(m_undo, &QPushButton::clicked, this, [this] { m_session.execute(UndoConfig{}); });
    connect(m_overwrite, &QPushButton::clicked, this,
            [changes] { changes->saveAs(changes->path()); });
    connect(m_load, &QPushButton::clicked, this, &ChangeBar::loadFile);
    connect(m_saveAs, &QPushButton::clicked, this, &ChangeBar::chooseFile);
    connect(m_dismiss, &QPushButton::clicked, this, [this] {
        m_dismissed = true;
        refresh();
    });
    connect(changes, &ChangeKeeper::changed, this, [this] {
        m_dismissed = false;
        refresh();
    });
    connect(&session, &Session::snapshotChanged, this, &ChangeBar::refresh);
    refresh();
}

QPushButton* ChangeBar::addButton(const QString& name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    layout()->addWidget(button);
    return button;
}

void ChangeBar::refresh() {
    using Kind = ChangeKeeper::SaveProblem::Kind;
    const auto& waiting = m_session.changes().waiting();
    const auto& problem = m_session.changes().problem();
    const std::optional<std::int64_t> undoInMs = m_session.snapshot().undoInMs;
    const bool counting = waiting && undoInMs;
    const bool unsaved = !waiting && problem && !m_dismissed;
    if (counting) {
        m_text->setText(
            tr("▲ %1: undoes itself in %2 s unless you keep it. %3")
                .arg(waiting->summary, QString::number((*undoInMs + 999) / 1000), waiting->risk));
    } else if (unsaved) {
        m_text->setText("▲ " + problem->text);
    }
    for (QPushButton* button : {m_keep, m_undo}) {
        button->setVisible(counting);
    }
    for (QPushButton* button : {m_overwrite, m_load}) {
        button->setVisible(unsaved && problem->kind == Kind::FileDiffers);
    }
    for (QPushButton* button : {m_saveAs, m_dismiss}) {
        button->setVisible(unsaved);
    }
    setVisible(counting || unsaved);
}

void ChangeBar::chooseFile() {
    auto* dialog = new QFileDialog(this, tr("Save the configuration"), userConfigPath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    connect(dialog, &QFileDialog::fileSelected, &m_session.changes(), &ChangeKeeper::saveAs);
    dialog->open();
}

void ChangeBar::loadFile() {
    const QString path = m_session.changes().path();
    if (const Result<QString> text = readConfigFile(path)) {
        m_session.applyConfig(*text, tr("Load %1").arg(QFileInfo(path).fileName()));
    } else {
        Q_EMIT m_session.notice(text.error(), Severity::Warning);
    }
}

} // namespace mavtower
