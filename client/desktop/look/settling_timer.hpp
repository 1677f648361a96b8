#pragma once

#include <QTimer>

namespace gomoku::desktop {

/// Runs while new buttons take no clicks, since those were aimed at whatever stood there before.
class SettlingTimer final : public QTimer {
public:
    SettlingTimer() {
        setSingleShot(true);
        setInterval(std::chrono::milliseconds(500));
    }
};

}  // namespace gomoku::desktop
