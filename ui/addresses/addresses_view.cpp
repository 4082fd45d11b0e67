#include "ui/addresses/addresses_view.h"

#include "ui/common/confirm.h"
#include "ui/common/status_text.h"

namespace mavtower {

AddressesView::AddressesView(Session& session)
    : TablePage({"addresses", "No address has been heard yet",
                 "Each vehicle, camera and ground station appears here with its first frame. The "
                 "Overview says what each link is waiting for."}),
      m_session(session),
      m_model(new AddressModel(this)),
      m_inspect(makeCommand(this, "&Inspect This Source", Qt::CTRL | Qt::Key_Return, "search",
                            [this] {
                                Q_EMIT m_session.inspectRequested(
                                    "from " + selectedRow()->component.address.toString());
                            })),
      m_usePath(makeCommand(this, "&Use This Path Now", Qt::CTRL | Qt::Key_U, "path",
                            [this] {
                                const AddressRow* row = selectedRow();
                                m_session.execute(
                                    UsePath{row->component.address.system, row->connection});
                            })),
      m_forget(makeCommand(this, "&Forget Address", QKeySequence::Delete, "remove",
                           [this] { forget(); })) {
    using enum AddressModel::Field;
    setUp(*m_model, {.wide = {Path}, .optional = {Expiry, Component, Rate, Battery, Lag}},
          {m_inspect, m_usePath, m_forget});
    connect(&session, &Session::snapshotChanged, this, &AddressesView::refresh);
    connect(this, &TablePage::selectionChanged, this, &AddressesView::enableCommands);
    enableCommands();
}

const AddressRow* AddressesView::selectedRow() const {
    return m_model->rowAt(selectedIndex());
}

void AddressesView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void AddressesView::refresh() {
    if (isVisible()) {
        m_model->show(m_session.snapshot());
        enableCommands();
    }
}

void AddressesView::enableCommands() {
    const AddressRow* row = selectedRow();
    m_inspect->setEnabled(row != nullptr);
    m_usePath->setEnabled(row && row->route && !row->rival &&
                          row->route->path == PathRole::Standby);
    m_forget->setEnabled(row && !(row->route && row->route->preloaded));
}

void AddressesView::forget() {
    const AddressRow& row = *selectedRow();
    const auto run = [this, command = ForgetAddress{row.component.address, row.connection}] {
        m_session.execute(command);
    };
    if (isArmedVehicle(row.component)) {
        confirm(this, "Forget " + row.system + '?',
                "It is armed. No command can take this route until it is heard again.", "Forget",
                run);
    } else {
        run();
    }
}

} // namespace mavtower
