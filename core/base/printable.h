#pragma once

#include <QString>

namespace mavtower {

/// Text from a device or the wire, made safe for a terminal: it can start no line and no escape.
inline QString printable(QString text) {
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control) {
            character = QChar::ReplacementCharacter;
        }
    }
    return text;
}

} // namespace mavtower
