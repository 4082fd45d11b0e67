#pragma once

#include "ui/common/banner.h"

#include <QPointer>

namespace mavtower {

/// The latest few notices. Mere information leaves by itself; the rest waits to be dismissed.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    NoticeBar();

    void post(const QString& text, Severity severity);
    void withdraw(const QString& text);

private:
    void drop(Banner* banner);

    QVBoxLayout* m_column;
    QList<Banner*> m_banners;       ///< Oldest first.
    QPointer<Banner> m_information; ///< Removed first when the bar is full.
};

} // namespace mavtower
