#include "ui/rules/tools/versions_panel.h"

#include <QDateTime>
#include <QFileInfo>
#include <QVBoxLayout>

namespace mavtower {
namespace {

QString timeOf(const ConfigVersion& version) {
    return QDateTime::fromMSecsSinceEpoch(version.time / 1000).toString("yyyy-MM-dd HH:mm:ss");
}

} // namespace

VersionsPanel::VersionsPanel(Session& session, Draft& draft)
    : m_session(session),
      m_draft(draft),
      m_table(new LineTable("Versions", {{"Applied", false, "__0000-00-00 00:00:00"}, {"Change"}},
                            {1})) {
    auto* advice = new PlainLabel("A version comes back as the draft, so you can look before "
                                  "you apply it. Those in bold equal what runs now.",
                                  ColorRole::MutedText);
    advice->setWordWrap(true);
    auto* button = new QPushButton("Bring back as draft");
    button->setEnabled(false);
    auto* column = new QVBoxLayout(this);
    column->addWidget(advice);
    column->addWidget(m_table, 1);
    column->addWidget(button);
    setFocusProxy(m_table);

    connect(m_table, &QTreeView::activated, this, &VersionsPanel::bringBack);
    connect(button, &QPushButton::clicked, this, &VersionsPanel::bringBack);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, button,
            [this, button] { button->setEnabled(m_table->selectionModel()->hasSelection()); });
    connect(&session.changes(), &ChangeKeeper::changed, this, &VersionsPanel::refresh);
    refresh();
}

void VersionsPanel::refresh() {
    std::vector<LineRow> rows;
    const ChangeKeeper& changes = m_session.changes();
    for (const ConfigVersion& version : changes.versions().versions()) {
        const bool runs = version.text == changes.running();
        const QString change =
            version.path == changes.path()
                ? version.summary
                : QString("%1 (in %2)").arg(version.summary, QFileInfo(version.path).fileName());
        rows.push_back(
            {QString::number(version.time) + version.summary,
             0,
             {{.text = timeOf(version), .bold = runs},
              {.text = change, .toolTip = change + u'\n' + version.path, .bold = runs}}});
    }
    m_table->setRows(std::move(rows));
}

void VersionsPanel::bringBack() {
    const ConfigVersion& version =
        m_session.changes().versions().versions().at(m_table->currentIndex().row());
    const bool hadEdits = m_draft.isModified();
    m_draft.propose(version.text, QString("Back to %1").arg(timeOf(version)));
    if (hadEdits) {
        Q_EMIT m_draft.remark("That version has replaced your draft. Undo in the editor brings "
                              "the draft back.",
                              Severity::Info);
    }
}

} // namespace mavtower
