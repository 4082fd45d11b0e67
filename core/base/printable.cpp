#include "core/base/printable.h"

#include <QStringList>

#include <algorithm>

namespace mavtower {

bool isUnprintable(char32_t character) {
    const QChar::Category category = QChar::category(character);
    return category == QChar::Other_Control || category == QChar::Other_Format ||
           category == QChar::Separator_Line || category == QChar::Separator_Paragraph;
}

QString printable(const QString& text) {
    if (std::ranges::all_of(text, [](QChar c) { return c >= u' ' && c <= u'~'; })) {
        return text;
    }
    QString safe;
    for (const char32_t character : text.toUcs4()) {
        for (const char16_t unit : QChar::fromUcs4(character)) {
            if (isUnprintable(character)) {
                safe += "\\u" + QString::number(unit, 16).rightJustified(4, u'0');
            } else {
                safe += QChar(unit);
            }
        }
    }
    return safe;
}

QByteArray printableJson(const QByteArray& json) {
    QStringList lines = QString::fromUtf8(json).split(u'\n');
    std::ranges::transform(lines, lines.begin(), printable);
    return lines.join(u'\n').toUtf8();
}

} // namespace mavtower
