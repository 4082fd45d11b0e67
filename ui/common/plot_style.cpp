#include "ui/common/plot_style.h"

#include "ui/common/theme.h"

#include <QApplication>

#include <qcustomplot.h>

#include <array>

namespace mavtower {

QPen plotPen(int index) {
    constexpr std::array kInks{ColorRole::Accent,  ColorRole::Warning,  ColorRole::Good,
                               ColorRole::Special, ColorRole::Critical, ColorRole::MutedText};
    constexpr std::array kDashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine,
                                 Qt::DashDotDotLine};
    return {themeColor(kInks.at(index % kInks.size())), 2, kDashes.at(index % kDashes.size()),
            Qt::FlatCap, Qt::BevelJoin};
}

void stylePlot(QCustomPlot& plot) {
    const QPen edge(themeColor(ColorRole::Border));
    plot.setBackground(themeColor(ColorRole::Surface));
    for (const QCPAxisRect* rect : plot.axisRects()) {
        for (QCPAxis* axis : rect->axes()) {
            axis->setBasePen(edge);
            axis->setTickPen(edge);
            axis->setSubTicks(false);
            axis->setTickLabelColor(themeColor(ColorRole::MutedText));
            axis->setTickLabelFont(QApplication::font());
            axis->setLabelColor(themeColor(ColorRole::Text));
            axis->setLabelFont(QApplication::font());
            axis->grid()->setPen(QPen(themeColor(ColorRole::Grid)));
            axis->grid()->setZeroLinePen(edge);
        }
    }
    for (QCPLayoutElement* element : plot.plotLayout()->elements(true)) {
        if (auto* legend = qobject_cast<QCPLegend*>(element)) {
            QColor fill = themeColor(ColorRole::Surface);
            fill.setAlphaF(0.85F);
            legend->setBrush(fill);
            legend->setBorderPen(Qt::NoPen);
            legend->setTextColor(themeColor(ColorRole::Text));
            legend->setFont(QApplication::font());
        }
    }
}

} // namespace mavtower
