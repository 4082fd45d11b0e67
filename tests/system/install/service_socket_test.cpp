#include "core/runtime/control/control_server.h"
#include "core/runtime/local_router.h"
#include "tests/support/namespaces.h"
#include "tests/support/router_process.h"
#include "tests/support/suite.h"

#include <QDir>

#include <sys/mount.h>

namespace mavtower {

class ServiceSocketTest : public QObject {
    Q_OBJECT

    QByteArray m_sandboxed = qgetenv("MAVTOWER_CONTROL");

private slots:
    void initTestCase() {
        if (!test::enterPrivateMounts() || mount("run", "/run", "tmpfs", 0, nullptr) != 0) {
            QSKIP("no mount namespace can be made here");
        }
        qunsetenv("MAVTOWER_CONTROL");
    }

    void cleanupTestCase() { qputenv("MAVTOWER_CONTROL", m_sandboxed); }

    void theServiceIsFoundUnlessTheUserHasARouter() {
        const QString own = findControlSocket();
        QFile unit(test::sourcePath("packaging/service/mavtowerd.service"));
        QVERIFY(unit.open(QIODevice::ReadOnly));
        const QString path = QString(unit.readAll())
                                 .section("--control ", 1)
                                 .section(u'\n', 0, 0)
                                 .replace("%t", "/run");
        QVERIFY(QDir().mkpath(QFileInfo(path).path()));

        LocalRouter router(checkConfig("default_action accept;").config);
        ControlServer service(router);
        QCOMPARE(service.listen(path).value_or(""), path);
        QVERIFY(QFileInfo(path).permission(QFile::WriteGroup));
        QVERIFY(!QFileInfo(path).permission(QFile::WriteOther));
        QCOMPARE(findControlSocket(), path);
        QCOMPARE(test::runProgram("mavtowerctl", {"status"}).status, 0);

        ControlServer second(router);
        QCOMPARE(second.listen(ownControlSocket()).value_or(""), own);
        QVERIFY(!QFileInfo(own).permission(QFile::WriteGroup));
        QCOMPARE(findControlSocket(), own);
    }
};

MAVTOWER_TEST(ServiceSocketTest)

} // namespace mavtower

#include "service_socket_test.moc"
