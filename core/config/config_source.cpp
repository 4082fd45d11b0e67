#include "core/config/config_source.h"

#include "core/config/edit/config_edits.h"
#include "core/config/limits.h"
#include "core/config/link_text.h"
#include "core/config/syntax/syntax_tree.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>
#include <QTextStream>

namespace mavtower {
namespace {

QString findConfigFile() {
    const QStringList places{userConfigPath(),
                             "/etc/mavtower.conf",
                             qEnvironmentVariable("MAVTABLES_CONFIG_PATH"),
                             ".mavtablesrc",
                             QDir::home().filePath(".mavtablesrc"),
                             "/usr/local/etc/mavtables.conf",
                             "/etc/mavtables.conf"};
    const auto found =
        std::ranges::find_if(places, [](const QString& path) { return QFileInfo::exists(path); });
    return found == places.end() ? QString() : *found;
}

Result<QString> withLinkArguments(const ConfigSource& source, const QStringList& arguments,
                                  bool replace) {
    if (const SyntaxTree tree = parseConfig(source.text); !tree.errors.empty()) {
        return failure(formatDiagnostics(tree.errors, source.name(), source.text));
    }
    Result<QString> text = replace ? removeAllLinks(source.text) : source.text;
    for (const QString& argument : arguments) {
        text = text.and_then([&](const QString& before) {
            return parseLinkArgument(argument).and_then(
                [&](const LinkConfig& link) { return addLink(before, link); });
        });
    }
    return text;
}

} // namespace

QString ConfigSource::name() const {
    return path.isEmpty() ? u"built-in profile"_qs : path;
}

Result<QString> readConfigFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        const QString cause = QFileInfo(path).isDir() ? u"it is a folder"_qs : file.errorString();
        return failure(u"cannot read %1: %2"_qs.arg(path, cause));
    }
    // Reads a bounded amount, since a pipe or a device does not tell its size.
    const QByteArray bytes = file.read(kMaxConfigSize + 1);
    if (bytes.size() > kMaxConfigSize) {
        return failure(u"cannot read %1: it is larger than %2 MiB"_qs.arg(
            path, QString::number(kMaxConfigSize >> 20)));
    }
    return QTextStream(bytes).readAll().replace("\r\n", "\n").replace(u'\r', u'\n');
}

QString builtInProfile() {
    return readConfigFile(":/mavtower/profile.conf").value();
}

QString userConfigPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
           "/mavtower/mavtower.conf";
}

Result<ConfigSource> loadConfigSource(const QString& path, const QStringList& linkArguments) {
    ConfigSource source{.path = path.isEmpty() ? findConfigFile() : path,
                        .hasLinkArguments = !linkArguments.isEmpty()};
    Result<QString> text = source.path.isEmpty() ? builtInProfile() : readConfigFile(source.path);
    if (text && source.hasLinkArguments) {
        source.text = *text;
        text = withLinkArguments(source, linkArguments, path.isEmpty());
    }
    return text.map([&](const QString& complete) {
        source.text = complete;
        return source;
    });
}

} // namespace mavtower
