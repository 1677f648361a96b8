// A real desktop window for the page's tests to play against. It takes gomoku-client's arguments, and then one command
// to a line of standard input, with tabs between the words. Each is answered with "ok" and a value, or "error" and why.

#include <QApplication>
#include <QSettings>
#include <QSocketNotifier>
#include <QTemporaryDir>
#include <iostream>

#include "client/desktop/look/theme.hpp"
#include "tests/support/user.hpp"

namespace {

using gomoku::test::User;

/// The window lives on meanwhile. False at the end of the input.
bool await_line(std::string& line) {
    QEventLoop loop;
    const QSocketNotifier standard_input(0, QSocketNotifier::Read);
    QObject::connect(&standard_input, &QSocketNotifier::activated, &loop, &QEventLoop::quit);
    loop.exec();
    return static_cast<bool>(std::getline(std::cin, line));
}

QString obey(User& user, const QStringList& words) {
    const QString command = words.value(0);
    const QString target = words.value(1);
    if (command == "click") {
        user.click(target);
    } else if (command == "select") {
        user.select(target, words.value(2));
    } else if (command == "menu") {
        user.choose_from_menu(target);
    } else if (command == "enter") {
        user.type(target, words.value(2));
        user.press_enter(target);
    } else if (command == "await_text") {
        user.await_text(target, words.value(2));
        return user.text(target).replace('\n', '|');
    } else if (command == "await") {
        user.await_usable(target);
    } else if (command == "mark") {
        user.click_point(target.toStdString());
    } else if (command == "picture") {
        user.window().grab().save(target);
    } else if (command == "point") {
        gomoku::test::wait_until([&] { return user.board().view().in_hand.has_value(); });
        user.click_point(target.toStdString());
        gomoku::test::wait_until([&] { return user.moves().ends_with(target.toStdString()); });
    } else if (command == "await_moves") {
        user.await_moves(target.toStdString());
    } else {
        throw std::invalid_argument("unknown command");
    }
    return {};
}

}  // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    QStringList arguments;
    for (int index = 1; index < argc; ++index) arguments << QString::fromUtf8(argv[index]);
    int program_name_only = 1;
    const QApplication application(program_name_only, argv);
    gomoku::desktop::apply_theme();

    User user(arguments);
    for (std::string line; await_line(line);) {
        try {
            const QString value = obey(user, QString::fromStdString(line).split('\t'));
            std::cout << "ok\t" << value.toStdString() << '\n' << std::flush;
        } catch (const std::exception& error) {
            std::cout << "error\t" << error.what() << '\n' << std::flush;
        }
    }
}
