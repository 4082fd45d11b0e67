#pragma once

#include "ui/common/banner.h"
#include "ui/session/session.h"

#include <QMultiMap>
#include <QSet>

namespace mavtower {

/// One banner for each thing that is wrong now, gravest first, with its remedy as a button.
class AlertBar : public QWidget {
    Q_OBJECT

public:
    /// Beyond these, alerts are only counted, so that the views keep their room.
    static constexpr int kMostBanners = 3;

    explicit AlertBar(Session& session);

    /// Brings back the alerts that were dismissed and still last.
    void showDismissed();

Q_SIGNALS:
    void linkRequested(const QString& link);
    void listRequested();

private:
    void refresh();
    [[nodiscard]] Banner* makeBanner(const Alert& alert);
    void offerIdChoice(Banner& banner, const Alert& alert);
    void choose(const UsePath& choice, Address address, bool switches);
    void makeReadOnly(const QString& link);

    Session& m_session;
    QVBoxLayout* m_column;
    Banner* m_more;
    QMultiMap<QString, Banner*> m_banners; ///< Keyed by all that decides a banner's buttons.
    QSet<QString> m_dismissed;
};

} // namespace mavtower
