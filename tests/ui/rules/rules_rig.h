#pragma once

#include "core/runtime/local_router.h"
#include "tests/support/suite.h"
#include "tests/support/udp_peer.h"
#include "ui/rules/change_bar.h"
#include "ui/rules/editor/config_editor.h"
#include "ui/rules/rules_view.h"

namespace mavtower::test {

/// The Rules view on a real router, between a vehicle and a station on UDP. What cannot be found
/// or does not happen in time throws.
struct RulesRig {
    RulesRig();

    /// Sends that many frames of a message from the vehicle, and counts those that arrive.
    int countAtStation(const QString& message, int sent);
    bool reachesStation(const QString& message) { return countAtStation(message, 1) == 1; }
    void arm();

    /// Types it on a new first line of chain `default`.
    void typeRule(const QString& rule);
    void press(const QString& caption);
    void command(const QString& name);

    [[nodiscard]] QAbstractButton& button(const QString& caption) const;
    [[nodiscard]] QWidget& widget(const QString& accessibleName) const;
    template <typename Widget>
    [[nodiscard]] Widget& named(const QString& accessibleName) const {
        return dynamic_cast<Widget&>(widget(accessibleName));
    }
    /// Whether a visible label holds the text.
    [[nodiscard]] bool says(const QString& text) const;
    /// A line per row, with `|` between cells.
    [[nodiscard]] QString tableText(const QString& accessibleName) const;
    /// 0 if no line of the editor holds the text.
    [[nodiscard]] int lineWith(const QString& text) const;
    [[nodiscard]] QString onDisk() const;

    QTemporaryDir folder;
    QString path = folder.filePath("field.conf");
    quint16 radioPort = freePort();
    quint16 stationPort = freePort();
    UdpPeer vehicle{radioPort};
    UdpPeer station{stationPort};
    QString startText;
    LocalRouter router;
    Session session;
    QWidget window;
    ChangeBar bar{session};
    RulesView view{session};
    ConfigEditor& editor = *view.findChild<ConfigEditor*>();
    std::uint8_t sequence = 0;
};

} // namespace mavtower::test
