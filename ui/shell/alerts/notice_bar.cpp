#include "ui/shell/alerts/notice_bar.h"

#include "ui/common/format.h"

#include <QTimer>

namespace mavtower {
namespace {

constexpr int kMostNotices = 2;
constexpr int kMostNoticeLines = 4;
constexpr int kMostNoticeCharacters = 500;
constexpr auto kInformationStays = 8s;

} // namespace

NoticeBar::NoticeBar() : m_column(new QVBoxLayout(this)) {
    m_column->setContentsMargins({});
    m_column->setSpacing(4);
    hide();
}

void NoticeBar::post(const QString& text, Severity severity) {
    const QString whole = text.trimmed();
    QString shown = whole.section('\n', 0, kMostNoticeLines - 1).left(kMostNoticeCharacters);
    if (shown != whole) {
        shown += " …";
    }
    for (Banner* earlier : QList(m_banners)) {
        if (earlier->text() == shown) {
            drop(earlier);
        }
    }
    if (m_banners.size() == kMostNotices) {
        drop(m_banners.contains(m_information) ? m_information.data() : m_banners.first());
    }
    auto* banner = new Banner(severity, shown);
    banner->setToolTip(shown == whole ? QString() : plainToolTip(whole.left(4000)));
    banner->makeDismissible();
    connect(banner, &Banner::dismissed, this, [this, banner] { drop(banner); });
    if (severity == Severity::Info) {
        m_information = banner;
        QTimer::singleShot(kInformationStays, banner, [this, banner] { drop(banner); });
    }
    m_banners.append(banner);
    m_column->addWidget(banner);
    show();
}

void NoticeBar::drop(Banner* banner) {
    m_banners.removeOne(banner);
    banner->hide();
    banner->deleteLater();
    setVisible(!m_banners.isEmpty());
}

} // namespace mavtower
