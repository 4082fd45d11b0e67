#pragma once

#include "ui/common/widgets.h"

#include <QBoxLayout>

namespace mavtower {

/// Stands in for content that is not there: says why, and offers what to do next.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    /// `icon` names a themeIcon(). The texts are plain.
    EmptyState(const QString& icon, const QString& title, const QString& advice,
               QWidget* parent = nullptr);

    void setText(const QString& title, const QString& advice);
    void addButton(QAction* action);
    /// Lays it over `content` and keeps it at that size. Show and hide it as needed.
    void cover(QWidget& content);

private:
    PlainLabel* m_title;
    PlainLabel* m_advice;
    QHBoxLayout* m_buttons;
};

} // namespace mavtower
