#pragma once

#include "ui/inspector/detail/dissection.h"

#include <QTreeWidget>

namespace mavtower {

/// A frame's decoded parts. It is updated in place, so a live value can stay selected.
class FieldTree : public QTreeWidget {
public:
    FieldTree();

    void setParts(std::vector<FramePart> parts);
    /// Null without a selection.
    [[nodiscard]] const FramePart* currentPart() const;
    /// Selects the smallest part that holds this byte of the frame.
    void selectByte(int offset);

private:
    std::vector<FramePart> m_parts;
};

} // namespace mavtower
