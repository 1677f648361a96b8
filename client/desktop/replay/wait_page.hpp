#pragma once

#include <QWidget>

#include "client/desktop/replay/viewer.hpp"

namespace gomoku::desktop {

/// Stands where a replay is to be, while its game is being fetched or after it could not be had.
class WaitPage : public QWidget {
    Q_OBJECT

public:
    /// Precondition: the viewer is waiting.
    explicit WaitPage(Viewer& viewer);
};

}  // namespace gomoku::desktop
