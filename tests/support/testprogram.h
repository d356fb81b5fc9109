#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace thresher::test {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

/// Makes a test class known to its folder's program, by the name of its `file`. It returns true.
bool registerTest(const char *file, TestFactory create);

} // namespace thresher::test

/// In the place of QTEST_MAIN, once in each test file.
#define THRESHER_TEST(Class)                                                                       \
    [[maybe_unused]] static const bool isRegistered =                                              \
        ::thresher::test::registerTest(__FILE__, [] { return std::make_unique<Class>(); });
