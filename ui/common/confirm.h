#pragma once

#include <QWidget>

#include <functional>

namespace mavtower {

/// Asks before a risky step that the operator began, and runs it if they press `verb`. Return and
/// Escape cancel. It does not wait, so the window goes on updating. The texts are plain.
void confirm(QWidget* parent, const QString& question, const QString& risk, const QString& verb,
             std::function<void()> run);

} // namespace mavtower
