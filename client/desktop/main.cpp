#include <QApplication>
#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>

#include "client/desktop/look/theme.hpp"
#include "client/desktop/main_window.hpp"
#include "client/desktop/sound/speaker.hpp"

namespace {

/// Done before there is a QApplication, which needs a display and would take --name for an option of its own.
auto read_command_line(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return gomoku::desktop::parse_launch(QCoreApplication::arguments());
}

/// Qt would abort, and advise reinstalling.
bool lacks_a_display() {
    return QSysInfo::kernelType() == "linux" &&
           std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
}

}  // namespace

int main(int argc, char** argv) {
    using namespace gomoku::desktop;
    const auto command = read_command_line(argc, argv);
    if (const auto* printout = std::get_if<Printout>(&command)) {
        (printout->is_error ? std::cerr : std::cout) << printout->text.toStdString();
        return printout->is_error ? EXIT_FAILURE : EXIT_SUCCESS;
    }

    if (lacks_a_display()) {
        std::cerr << "gomoku-client: there is no display to open a window on\n";
        return EXIT_FAILURE;
    }

    int program_name_only = 1;
    const QApplication application(program_name_only, argv);
    QApplication::setDesktopFileName("gomoku-client");
    apply_theme();
    MainWindow window(*std::get_if<Launch>(&command));
    QObject::connect(&window, &MainWindow::sound_wanted, &window, play, Qt::QueuedConnection);
    window.show();
    return QApplication::exec();
}
