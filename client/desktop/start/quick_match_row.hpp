#pragma once

#include <QWidget>

#include "client/desktop/link/quick_match.hpp"

namespace gomoku::desktop {

/// The choice of a game for a quick match, and the button that starts or stops looking.
class QuickMatchRow : public QWidget {
    Q_OBJECT

public:
    explicit QuickMatchRow(QuickMatch& match);

signals:
    void requested(const gomoku::proto::Settings& settings);
};

}  // namespace gomoku::desktop
