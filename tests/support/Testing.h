#pragma once

#include "simulation/Judge.h"
#include "workspace/Workspace.h"

#include <QTemporaryDir>
#include <QTest>

#include <fmt/format.h>

/// Compares with anything that a Text can be made of, and prints both sides on failure.
#define COMPARE_TEXT(actual, expected) QCOMPARE(testing::shown(actual), testing::shown(expected))

#define VERIFY_HAS(text, part)                                                                                         \
    QVERIFY2(testing::shown(text).contains(testing::shown(part)), qPrintable(testing::shown(text)))

#define VERIFY_LACKS(text, part)                                                                                       \
    QVERIFY2(!testing::shown(text).contains(testing::shown(part)), qPrintable(testing::shown(text)))

/// Lets the folder's program run a test class, under a QCoreApplication or a QApplication.
#define REGISTER_TEST(Class, Application)                                                                              \
    const bool registered##Class = testing::testClasses().emplace(#Class, testing::runTest<Class, Application>).second;

namespace schedscope::testing {

std::map<std::string, int (*)(int, char**)>& testClasses();

template <class Test, class Application>
int runTest(int argc, char** argv) {
    const Application application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

inline QString shown(const Text& text) {
    return QString::fromStdString(text.str());
}

template <std::same_as<QString> String>
QString shown(const String& text) {
    return text;
}

/// Of a file under tests/.
std::string pathOf(std::string_view relative);

/// Unpacked, if it is gzipped.
std::string contentOf(const std::string& path);

Document yaml(std::string_view text);

/// The message of the Error that `action` throws; empty if it throws none.
std::string errorOf(const std::function<void()>& action);

/// A folder that goes away with this object.
class Scratch {
public:
    std::string path(std::string_view name) const;
    /// Returns the file's path.
    std::string write(std::string_view name, std::string_view content) const;
    /// Runs a command in the folder, with `kubectl-schedscope` on its PATH, and returns the exit status.
    int shell(std::string_view command);

    /// Of the last command.
    std::string out;
    std::string err;

private:
    QTemporaryDir folder_;
};

} // namespace schedscope::testing
