#include "ui/common/table_layout.h"

#include <QEvent>
#include <QHeaderView>
#include <QTreeView>

namespace mavtower {

TableLayout::TableLayout(QTreeView& view, const TableModel& model, int wideColumn)
    : QObject(&view), m_view(view), m_model(model), m_wideColumn(wideColumn) {
    view.header()->setStretchLastSection(false);
    view.header()->setSectionsMovable(false);
    view.viewport()->installEventFilter(this);
    model.sizeColumns(view);
    m_leastWidth = view.columnWidth(wideColumn);
}

void TableLayout::save(QSettings& settings) const {
    settings.setValue("columns", m_view.header()->saveState());
}

void TableLayout::restore(const QSettings& settings) {
    m_model.sizeColumns(m_view);
    m_view.header()->restoreState(settings.value("columns").toByteArray());
    fill();
}

bool TableLayout::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fill();
    }
    return false;
}

void TableLayout::fill() {
    const int others = m_view.header()->length() - m_view.columnWidth(m_wideColumn);
    m_view.setColumnWidth(m_wideColumn,
                          std::max(m_leastWidth, m_view.viewport()->width() - others));
}

} // namespace mavtower
