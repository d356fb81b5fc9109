#include "support/testprogram.h"

#include <QFileInfo>
#include <QTest>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

#include <map>

namespace thresher::test {

namespace {

std::map<QString, TestFactory> &registeredTests()
{
    static std::map<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char *file, TestFactory create)
{
    registeredTests()[QFileInfo(file).baseName().chopped(qstrlen("test"))] = std::move(create);
    return true;
}

} // namespace thresher::test

/// Runs the test that the first argument names, or else all. Further arguments are Qt Test's.
int main(int argc, char *argv[])
{
    Application::setAttribute(Qt::AA_Use96Dpi);
    const Application application(argc, argv);
    const auto &tests = thresher::test::registeredTests();
    QStringList arguments = Application::arguments();
    const QString chosen = tests.contains(arguments.value(1)) ? arguments.takeAt(1) : QString();

    bool hasFailed = false;
    for (const auto &[name, create] : tests) {
        if (chosen.isEmpty() || name == chosen)
            hasFailed |= QTest::qExec(create().get(), arguments) != 0;
    }
    return hasFailed ? 1 : 0;
}
