#pragma once

#include "ui/addresses/address_model.h"
#include "ui/common/table_page.h"
#include "ui/session/session.h"

namespace mavtower {

/// Every system and component, with each connection that reaches it.
class AddressesView : public TablePage {
    Q_OBJECT

public:
    explicit AddressesView(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void enableCommands();
    void forget();
    [[nodiscard]] const AddressRow* selectedRow() const;

    Session& m_session;
    AddressModel* m_model;
    QAction* m_inspect;
    QAction* m_usePath;
    QAction* m_forget;
};

} // namespace mavtower
