#include "tests/support/events.hpp"

#include <QCoreApplication>
#include <QTimer>
#include <stdexcept>

namespace gomoku::test {

void wait_until(const std::function<bool()>& condition, std::source_location caller) {
    QTimer patience;
    patience.setSingleShot(true);
    patience.start(std::chrono::minutes(1));
    while (true) {
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (condition()) return;
        if (!patience.isActive()) {
            throw std::runtime_error(std::string("waited in vain at ") + caller.file_name() + ':' +
                                     std::to_string(caller.line()));
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

}  // namespace gomoku::test
