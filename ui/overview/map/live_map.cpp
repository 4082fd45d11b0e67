#include "ui/overview/map/live_map.h"

#include "ui/common/format.h"
#include "ui/overview/map/map_painter.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace mavtower {
namespace {

constexpr int kCardGap = 8;

/// In parts of the map's width.
struct LaneSpan {
    double left;
    double width;
};
constexpr std::array<LaneSpan, 3> kLaneSpans{{{0.01, 0.22}, {0.40, 0.195}, {0.77, 0.22}}};
constexpr double kRouterCentre = 0.6825;

QPointF leftOf(const QRectF& rect) {
    return {rect.left(), rect.center().y()};
}

QPointF rightOf(const QRectF& rect) {
    return {rect.right(), rect.center().y()};
}

} // namespace

LiveMap::LiveMap() {
    setAccessibleName("Map of vehicles, links and stations");
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void LiveMap::setScene(MapScene scene) {
    if (scene != m_scene) {
        m_scene = std::move(scene);
        fitScrollBar();
        viewport()->update();
    }
}

void LiveMap::setSelectedLink(const QString& link) {
    if (std::exchange(m_selectedLink, link) != link) {
        viewport()->update();
    }
}

int LiveMap::pitch() const {
    return 2 * fontMetrics().height() + 10 + kCardGap;
}

int LiveMap::countIn(Lane lane) const {
    return int(std::array{m_scene.vehicles.size(), m_scene.vehicleLinks.size(),
                          m_scene.stationLinks.size()}
                   .at(lane));
}

const MapCard& LiveMap::cardIn(Lane lane, int index) const {
    if (lane == Vehicles) {
        return m_scene.vehicles.at(index);
    }
    return (lane == VehicleLinks ? m_scene.vehicleLinks : m_scene.stationLinks).at(index);
}

QRect LiveMap::cardRect(Lane lane, int index) const {
    const int spare = viewport()->height() - countIn(lane) * pitch() - kCardGap;
    const int top = spare >= 0 ? spare / 2 : std::max(spare, -verticalScrollBar()->value());
    const LaneSpan& span = kLaneSpans.at(lane);
    return {qRound(span.left * viewport()->width()), top + kCardGap + index * pitch(),
            qRound(span.width * viewport()->width()), pitch() - kCardGap};
}

const MapCard* LiveMap::cardAt(QPoint point) const {
    for (const Lane lane : {Vehicles, VehicleLinks, StationLinks}) {
        for (int index = 0; index < countIn(lane); ++index) {
            if (cardRect(lane, index).contains(point)) {
                return &cardIn(lane, index);
            }
        }
    }
    return nullptr;
}

void LiveMap::fitScrollBar() {
    const int most = std::max({countIn(Vehicles), countIn(VehicleLinks), countIn(StationLinks)});
    verticalScrollBar()->setRange(0, std::max(0, most * pitch() + kCardGap - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(pitch() / 2);
}

void LiveMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    paintPaths(painter);
    paintRouter(painter);
    for (const Lane lane : {Vehicles, VehicleLinks, StationLinks}) {
        for (int index = 0; index < countIn(lane); ++index) {
            if (const QRect box = cardRect(lane, index); box.intersects(viewport()->rect())) {
                const MapCard& card = cardIn(lane, index);
                paintMapCard(painter, box, card, lane != Vehicles && card.link == m_selectedLink);
            }
        }
    }
}

void LiveMap::paintPaths(QPainter& painter) const {
    struct Drawn {
        const MapPath* path;
        QLineF ends;
    };
    std::vector<Drawn> drawn;
    for (const MapPath& path : m_scene.paths) {
        if (const QRect vehicle = cardRect(Vehicles, path.vehicle);
            vehicle.intersects(viewport()->rect())) {
            QPointF to = leftOf(cardRect(VehicleLinks, path.link));
            to.setY(std::clamp<double>(to.y(), -pitch(), viewport()->height() + pitch()));
            paintMapLine(painter, rightOf(vehicle), to, path.line);
            drawn.push_back({&path, {rightOf(vehicle), to}});
        }
    }
    // Labels come second, so that no line crosses one. Where paths cross, a fault's label wins.
    std::ranges::stable_partition(
        drawn, [](const Drawn& each) { return each.path->line == MapLine::Faulty; });
    QRegion taken;
    for (const Drawn& each : drawn) {
        paintMapLabel(painter, each.ends.p1(), each.ends.p2(), *each.path, taken);
    }
}

void LiveMap::paintRouter(QPainter& painter) const {
    QRect router(0, 0, pitch(), pitch());
    router.moveCenter({qRound(kRouterCentre * viewport()->width()), viewport()->height() / 2});
    for (int index = 0; const MapLink& link : m_scene.vehicleLinks) {
        if (const QRect box = cardRect(VehicleLinks, index++); box.intersects(viewport()->rect())) {
            paintMapLine(painter, rightOf(box), leftOf(router), link.line);
        }
    }
    for (int index = 0; const MapLink& link : m_scene.stationLinks) {
        if (const QRect box = cardRect(StationLinks, index++); box.intersects(viewport()->rect())) {
            paintMapLine(painter, rightOf(router), leftOf(box), link.line);
        }
    }
    m_logo.paint(&painter, router);
}

void LiveMap::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

void LiveMap::mousePressEvent(QMouseEvent* event) {
    if (const MapCard* card = cardAt(event->pos()); card && !card->link.isEmpty()) {
        Q_EMIT linkClicked(QString(card->link));
    }
}

bool LiveMap::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const MapCard* card = cardAt(help->pos())) {
        text = card->title.text + ": " + card->state.text + '\n' + card->note.text + "  " +
               card->figure.text;
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text), viewport());
    return true;
}

} // namespace mavtower
