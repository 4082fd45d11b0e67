#pragma once

#include "ui/common/icons.h"
#include "ui/common/widgets.h"

#include <QHBoxLayout>

namespace mavtower {

/// A tinted strip with an icon, a plain sentence and buttons: the window's way to speak in place.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(Severity severity = Severity::Info, const QString& text = {},
                    QWidget* parent = nullptr);

    void setMessage(Severity severity, const QString& text);
    [[nodiscard]] QString text() const { return m_text->text(); }
    /// `run` is called from the event loop, so it may delete the banner.
    QPushButton* addButton(const QString& caption, std::function<void()> run);
    /// Adds the cross that emits dismissed().
    void makeDismissible();

Q_SIGNALS:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Severity m_severity;
    IconLabel* m_icon;
    PlainLabel* m_text;
    QHBoxLayout* m_row;
};

} // namespace mavtower
