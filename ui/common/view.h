#pragma once

#include <QAction>
#include <QSettings>
#include <QWidget>

namespace mavtower {

/// One page of the window.
class View : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Its commands, with their keys, for the menu bar.
    [[nodiscard]] virtual QList<QAction*> commands() const { return {}; }
    /// The settings are already inside this view's group. Empty ones mean the default layout.
    virtual void saveLayout(QSettings& /*settings*/) const {}
    virtual void restoreLayout(const QSettings& /*settings*/) {}
    /// What would be lost by quitting, such as "The rules have edits that are not applied."
    [[nodiscard]] virtual QString unfinishedWork() const { return {}; }

Q_SIGNALS:
    /// Asks the window to bring this view to the front.
    void raiseRequested();

protected:
    /// For the destructor of a view whose widgets refer to its members. QWidget would delete them
    /// only after those members are gone.
    void deleteChildWidgets() { qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly)); }
};

} // namespace mavtower
