#pragma once

#include <QWidget>

#include "client/desktop/link/quick_match.hpp"

namespace gomoku::desktop {

/// The choice of a game for a quick match, rated for an account that wishes it, and the button that starts or stops
/// looking.
class QuickMatchRow : public QWidget {
    Q_OBJECT

public:
    QuickMatchRow(QuickMatch& match, const Session& session);

signals:
    void requested(const gomoku::proto::Settings& settings);
};

}  // namespace gomoku::desktop
