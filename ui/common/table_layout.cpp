#include "ui/common/table_layout.h"

#include <QHeaderView>
#include <QResizeEvent>
#include <QTreeView>

namespace mavtower {

TableLayout::TableLayout(QTreeView& view, const TableModel& model, ColumnFit fit)
    : QObject(&view), m_view(view), m_fit(std::move(fit)) {
    view.header()->setStretchLastSection(false);
    view.header()->setSectionsMovable(false);
    const QFontMetrics metrics = view.fontMetrics();
    for (int index = 0; const Column& column : model.columns()) {
        const int text = std::max(metrics.horizontalAdvance(column.title),
                                  metrics.horizontalAdvance(column.sample));
        m_sampleWidths.append(text + metrics.height() * 3 / 2);
        view.setColumnWidth(index++, m_sampleWidths.last());
    }
    m_defaultState = view.header()->saveState();
    view.viewport()->installEventFilter(this);
}

TableLayout& TableLayout::of(const QTreeView& view) {
    return *view.findChild<TableLayout*>();
}

void TableLayout::setUnused(const QList<int>& columns) {
    m_unused = columns;
    fit();
}

QString TableLayout::settingsKey() const {
    return m_view.objectName() + "Columns";
}

void TableLayout::save(QSettings& settings) const {
    settings.setValue(settingsKey(), m_view.header()->saveState());
}

void TableLayout::restore(const QSettings& settings) {
    m_view.header()->restoreState(settings.value(settingsKey(), m_defaultState).toByteArray());
    fit();
}

bool TableLayout::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Widening a column adds a scroll bar, which changes only the height. A refit would undo it.
    if (event->type() == QEvent::Resize) {
        const auto* resize = static_cast<QResizeEvent*>(event);
        if (resize->size().width() != resize->oldSize().width()) {
            fit();
        }
    }
    return false;
}

void TableLayout::fit() {
    for (int column = 0; column < m_sampleWidths.size(); ++column) {
        m_view.setColumnHidden(column, m_unused.contains(column));
    }
    for (const int column : std::as_const(m_fit.wide)) {
        m_view.setColumnWidth(column, m_sampleWidths.at(column));
    }
    const auto spare = [this] { return m_view.viewport()->width() - m_view.header()->length(); };
    for (const int column : std::as_const(m_fit.optional)) {
        if (spare() < 0) {
            m_view.hideColumn(column);
        }
    }
    QList<int> wide = m_fit.wide;
    wide.removeIf([this](int column) { return m_view.isColumnHidden(column); });
    for (int left = int(wide.size()); const int column : std::as_const(wide)) {
        const int sample = m_sampleWidths.at(column);
        m_view.setColumnWidth(column, std::max(sample / 3, sample + spare() / left--));
    }
}

} // namespace mavtower
