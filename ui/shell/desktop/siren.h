#pragma once

#include <QProcess>
#include <QTemporaryFile>

#include <memory>

namespace mavtower {

/// Plays the alarm through the first of the desktop's sound players that works, else beeps.
/// Qt Multimedia would bring a whole media framework for one short sound.
class Siren : public QObject {
public:
    explicit Siren(QObject* parent = nullptr);
    ~Siren() override;

    /// Does nothing while it is sounding already.
    void sound();

private:
    void tryNextPlayer();

    std::unique_ptr<QTemporaryFile> m_wave;
    QStringList m_untried;
    QProcess m_player;
};

} // namespace mavtower
