#pragma once

#include <QPen>

class QCustomPlot;

namespace mavtower {

/// The pen of a plot's nth curve. Neighbours differ in dash as well as colour.
[[nodiscard]] QPen plotPen(int index);

/// Gives the background, axes, grids and legends of every axis rectangle the theme's colours and
/// the application's font. Call it again after adding a rectangle, and on Theme::changed().
void stylePlot(QCustomPlot& plot);

} // namespace mavtower
