#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include "client/desktop/look/theme.hpp"
#include "tests/support/no_skips.hpp"

namespace {

/// Gives each test profiles of its own, in a folder that goes with it.
class FreshSettings final : public testing::EmptyTestEventListener {
    void OnTestStart(const testing::TestInfo& /*test*/) override {
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder_.emplace().path());
    }

    std::optional<QTemporaryDir> folder_;
};

}  // namespace

int main(int argc, char** argv) {
    // The same on every machine: no display, and English.
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("GOMOKU_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");

    testing::InitGoogleMock(&argc, argv);
    testing::UnitTest::GetInstance()->listeners().Append(new FreshSettings);
    testing::UnitTest::GetInstance()->listeners().Append(new gomoku::test::NoSkipsInCi);
    const QApplication application(argc, argv);
    gomoku::desktop::apply_theme();
    return RUN_ALL_TESTS();
}
