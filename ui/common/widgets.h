#pragma once

#include "ui/common/theme.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QTreeView>

#include <functional>

namespace mavtower {

/// A label that never reads its text as markup, in a colour that follows the theme.
class PlainLabel : public QLabel {
    Q_OBJECT

public:
    explicit PlainLabel(const QString& text = {}, ColorRole ink = ColorRole::Text,
                        QWidget* parent = nullptr);
    void setInk(ColorRole ink);

private:
    void applyInk();

    ColorRole m_ink;
};

/// A command for View::commands(), owned by `owner`. `icon` names a themeIcon(), or is empty.
QAction* makeCommand(QObject* owner, const QString& text, const QKeySequence& key,
                     const QString& icon, std::function<void()> run);

/// A button that shows, triggers and follows an action.
[[nodiscard]] QPushButton* makeButton(QAction* action);

/// Makes a tree view a flat, striped table with whole-row selection. Its context menu shows the
/// actions that were added to it.
void styleTable(QTreeView& view);

} // namespace mavtower
