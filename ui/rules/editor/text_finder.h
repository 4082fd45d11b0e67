#pragma once

#include "ui/common/validity.h"

#include <QPlainTextEdit>

namespace mavtower {

/// Finds text in an editor as it is typed. Return goes on, Shift+Return back, and Escape closes it.
class TextFinder : public CheckedLineEdit {
    Q_OBJECT

public:
    explicit TextFinder(QPlainTextEdit& editor);

    void open();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void findFrom(int position, QTextDocument::FindFlags direction);

    QPlainTextEdit& m_editor;
};

} // namespace mavtower
