#include "ui/dds/participant_tree.h"

#include "core/discovery/participant_text.h"
#include "ui/common/format.h"
#include "ui/common/widgets.h"

#include <QClipboard>
#include <QGuiApplication>

namespace mavtower {
namespace {

void fillChildren(QTreeWidgetItem& parent, const std::vector<ParticipantDetail>& details) {
    // Laying out tens of kilobytes on one line would stall the window. A copy has all of it.
    constexpr qsizetype kLongestShown = 1000;
    while (parent.childCount() > std::ssize(details)) {
        delete parent.child(parent.childCount() - 1);
    }
    for (int row = 0; const ParticipantDetail& detail : details) {
        QTreeWidgetItem* item =
            row < parent.childCount() ? parent.child(row) : new QTreeWidgetItem(&parent);
        ++row;
        const QString value = detail.value.left(kLongestShown);
        item->setText(0, detail.label.left(kLongestShown));
        item->setText(1, value);
        item->setToolTip(1, plainToolTip(value));
        item->setData(0, Qt::UserRole, detail.value);
        fillChildren(*item, detail.parts);
    }
}

} // namespace

ParticipantTree::ParticipantTree(QWidget* parent) : QTreeWidget(parent) {
    styleTable(*this);
    setRootIsDecorated(true);
    setItemsExpandable(true);
    setAccessibleName("Fields of the selected participant");
    setHeaderLabels({"Field", "Value"});
    setColumnWidth(0,
                   fontMetrics().horizontalAdvance("______available_builtin_endpoints_ext______"));
    QAction* copy = makeCommand(this, "&Copy Value", QKeySequence::Copy, {}, [this] {
        if (const QTreeWidgetItem* item = currentItem()) {
            QGuiApplication::clipboard()->setText(item->data(0, Qt::UserRole).toString());
        }
    });
    copy->setShortcutContext(Qt::WidgetShortcut);
    addAction(copy);
}

void ParticipantTree::showParticipant(QJsonObject participant) {
    participant.remove(u"last_heard_us");
    if (std::exchange(m_shown, participant) != participant) {
        fillChildren(*invisibleRootItem(), participant.isEmpty()
                                               ? std::vector<ParticipantDetail>()
                                               : describeParticipant(participant));
    }
}

} // namespace mavtower
