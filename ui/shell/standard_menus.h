#pragma once

#include <QMenuBar>

namespace mavtower {

/// Gives the application its icon, the theme that was last chosen, and text no smaller than 10
/// points.
void restoreAppearance();

void addThemeMenu(QMenu& parent);
void addHelpMenu(QMenuBar& bar);

} // namespace mavtower
