#include "ui/dds/domain_list.h"

#include "core/discovery/discovery.h"

#include <QRegularExpression>

#include <set>

namespace mavtower {

Result<std::vector<int>> parseDomainList(QString text) {
    static const QRegularExpression kDash("\\s*[-–]\\s*");
    static const QRegularExpression kSeparator("[\\s,;]+");
    static const QRegularExpression kRange("^([0-9]{1,3})(?:-([0-9]{1,3}))?$");
    std::set<int> domains;
    for (const QString& part : text.replace(kDash, "-").split(kSeparator, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch range = kRange.match(part);
        const int first = range.captured(1).toInt();
        const int last = range.hasCaptured(2) ? range.captured(2).toInt() : first;
        if (!range.hasMatch() || first > last || last > Discovery::kLastDomain) {
            return failure(QString("\"%1\" is no domain. Use numbers from 0 to %2, as in 0, 5-7.")
                               .arg(part, QString::number(Discovery::kLastDomain)));
        }
        for (int domain = first; domain <= last; ++domain) {
            domains.insert(domain);
        }
    }
    return std::vector<int>(domains.begin(), domains.end());
}

} // namespace mavtower
