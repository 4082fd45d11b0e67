#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char** argv) {
    const mavtower::test::Sandbox sandbox;
    const QApplication application(argc, argv);
    return mavtower::test::runSuite(QCoreApplication::arguments());
}
