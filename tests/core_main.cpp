#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const mavtower::test::Sandbox sandbox;
    const QCoreApplication application(argc, argv);
    return mavtower::test::runSuite(QCoreApplication::arguments());
}
