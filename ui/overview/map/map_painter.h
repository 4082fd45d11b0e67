#pragma once

#include "ui/overview/map/map_scene.h"

#include <QPainter>

namespace mavtower {

void paintMapCard(QPainter& painter, const QRect& rect, const MapCard& card, bool selected);
/// A curve from left to right. Each kind of line has its own dash as well as its own colour.
void paintMapLine(QPainter& painter, QPointF from, QPointF to, MapLine line);
/// Centres the label in the gap between `from` and `to`, if it fits, and is clear of the labels
/// that have `taken` their place.
void paintMapLabel(QPainter& painter, QPointF from, QPointF to, const MapPath& path,
                   QRegion& taken);

} // namespace mavtower
