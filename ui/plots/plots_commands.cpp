#include "ui/common/format.h"
#include "ui/plots/field_picker.h"
#include "ui/plots/plot_canvas.h"
#include "ui/plots/plots_view.h"
#include "ui/traffic/export_bar.h"
#include "ui/traffic/log_bar.h"

#include <QFileInfo>
#include <QMenu>
#include <QSaveFile>

namespace mavtower {

void PlotsView::makeCommands() {
    m_pause = makeCommand(this, "&Pause", QKeySequence("Ctrl+P"), "pause", [] {});
    m_pause->setToolTip("Hold the plots still. Routing and recording go on");
    m_separate = makeCommand(this, "&Separate", QKeySequence("Ctrl+D"), {}, [] {});
    m_separate->setToolTip("Give each field a plot of its own");
    m_pause->setCheckable(true);
    m_separate->setCheckable(true);
    connect(m_pause, &QAction::toggled, this, [this](bool paused) {
        m_series->setPaused(paused);
        m_canvas->setRunning(!paused);
    });
    connect(m_separate, &QAction::toggled, this, &PlotsView::arrange);

    QAction* showAll =
        makeCommand(this, "Show &All", QKeySequence("Ctrl+0"), {}, [this] { m_canvas->showAll(); });
    QAction* zoomIn = makeCommand(this, "Zoom &In", {}, {}, [this] { m_canvas->zoom(0.5); });
    zoomIn->setShortcuts({QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")});
    QAction* zoomOut =
        makeCommand(this, "Zoom &Out", QKeySequence("Ctrl+-"), {}, [this] { m_canvas->zoom(2); });
    QAction* removeAll = makeCommand(this, "&Clear", QKeySequence("Ctrl+Shift+X"), "remove",
                                     [this] { m_series->removeAll(); });
    removeAll->setToolTip("Remove all plots");
    QAction* save = makeCommand(this, "Sav&e…", QKeySequence("Ctrl+E"), "save", [this] {
        m_exportBar->askForFile("Save Plots", {"Picture (*.png)", "CSV (*.csv)"},
                                [this](const QString& path) { saveTo(path); });
    });
    save->setToolTip("Save what is on screen as a picture or as CSV");
    QAction* find = makeCommand(this, "&Find a Field", QKeySequence("Ctrl+F"), "search",
                                [this] { m_picker->setFocus(); });
    auto* remove = new QMenu("&Remove", this);
    connect(remove, &QMenu::aboutToShow, this, [this, remove] { fillRemoveMenu(*remove); });

    m_buttons = {showAll, m_separate, removeAll, save};
    m_commands = {find,      remove->menuAction(),
                  removeAll, m_separate,
                  nullptr,   m_pause,
                  zoomIn,    zoomOut,
                  showAll,   nullptr,
                  save,      m_logBar->backToLive()};
    m_canvas->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_canvas->addActions({remove->menuAction(), zoomIn, zoomOut, showAll, save});
}

void PlotsView::fillRemoveMenu(QMenu& menu) {
    menu.clear();
    for (const SeriesSet::Curve& curve : m_series->curves()) {
        const SeriesKey key = curve.reader.key();
        menu.addAction(plainCaption(key.label()), this, [this, key] { m_series->remove(key); });
    }
}

void PlotsView::saveTo(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"png") {
        QSaveFile file(path);
        const bool saved = file.open(QIODevice::WriteOnly) &&
                           m_canvas->toPixmap().save(&file, "PNG") && file.commit();
        m_exportBar->report(saved ? Result<QString>("Saved " + path)
                                  : failure("Cannot write " + path + ": " + file.errorString()));
    } else if (suffix == u"csv") {
        std::vector<SeriesKey> keys;
        for (const SeriesSet::Curve& curve : m_series->curves()) {
            keys.push_back(curve.reader.key());
        }
        const TimeRange range = m_canvas->range();
        m_exportBar->run(ExportJob::series(path, m_series->source(), keys, range.from, range.to,
                                           m_traffic->part()),
                         path);
    } else {
        m_exportBar->report(failure("The file's name must end in .png or .csv: " + path));
    }
}

} // namespace mavtower
