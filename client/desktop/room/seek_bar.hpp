#pragma once

#include <QFrame>

#include "client/desktop/link/quick_match.hpp"

namespace gomoku::desktop {

/// Tells one who watches a game that their quick match goes on, and lets them end it. Otherwise hidden.
class SeekBar : public QFrame {
    Q_OBJECT

public:
    SeekBar(QuickMatch& match, QWidget* parent);
};

}  // namespace gomoku::desktop
