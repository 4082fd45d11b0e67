#include "core/runtime/worker/signing_store.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QStandardPaths>
#include <QUrl>

namespace mavtower {
namespace {

QString signingStatePath(const QString& linkName) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/mavtower/signing/" + QUrl::toPercentEncoding(linkName) + ".json";
}

} // namespace

SigningState loadSigningState(const QString& linkName) {
    // The file is written once a second, so a crash may have lost the last timestamps that we sent.
    constexpr SigningTime kUnsavedSpan = 300'000;
    QFile file(signingStatePath(linkName));
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    const QJsonObject saved = QJsonDocument::fromJson(file.readAll()).object();
    SigningState state{SigningTime(saved["latest"].toInteger()) + kUnsavedSpan};
    const QJsonObject streams = saved["streams"].toObject();
    for (auto stream = streams.begin(); stream != streams.end(); ++stream) {
        state.streams[stream.key().toUInt()] = SigningTime(stream.value().toInteger());
    }
    return state;
}

Result<> saveSigningState(const QString& linkName, const SigningState& state) {
    QJsonObject streams;
    for (const auto& [stream, time] : state.streams) {
        streams[QString::number(stream)] = qint64(time);
    }
    const QJsonObject saved{{"format", 1}, {"latest", qint64(state.latest)}, {"streams", streams}};
    QSaveFile file(signingStatePath(linkName));
    QDir().mkpath(QFileInfo(file.fileName()).path());
    if (!file.open(QIODevice::WriteOnly) || file.write(QJsonDocument(saved).toJson()) < 0 ||
        !file.commit()) {
        return failure(QString("cannot save the signing timestamps of %1 in %2: %3")
                           .arg(linkName, file.fileName(), file.errorString()));
    }
    return {};
}

} // namespace mavtower
