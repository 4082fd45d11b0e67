#pragma once

#include <QWidget>

#include <functional>

namespace mavtower {

/// Asks for an existing file, without waiting for the answer. It starts in the home folder if
/// `folder` does not exist.
void chooseFile(QWidget* parent, const QString& title, const QString& folder, const QString& filter,
                std::function<void(const QString& path)> chosen);

} // namespace mavtower
