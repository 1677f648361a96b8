#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include "client/desktop/analysis/analyst.hpp"
#include "client/desktop/board/board_view.hpp"

namespace gomoku::desktop {

class ChanceBar;

/// Analyses the position that it is given, and tells the chances, the best moves and any forced win.
class AnalysisPanel : public QFrame {
    Q_OBJECT

public:
    explicit AnalysisPanel(int nodes);

    /// With nothing, it stops and hides.
    void show_position(const std::optional<Game>& game);

    /// Adds what has been found to a view of that position.
    void draw_on(BoardView& view) const;

signals:
    /// There is something else to draw.
    void changed();

    /// The user wants these moves in the record, from the position shown.
    void variation_requested(const std::vector<gomoku::Point>& line);

private:
    void show_findings();
    QString verdict() const;
    bool is_proved() const { return found_ && (found_->win || found_->loss); }

    /// What stands on the board as numbered stones.
    std::vector<Point> line() const;

    Analyst analyst_;
    std::optional<Game> game_;
    std::optional<analysis::Analysis> found_;
    std::optional<std::size_t> opened_;  ///< The suggestion whose line the user has asked for.
    ChanceBar* bar_;
    QLabel* verdict_;
    std::array<QPushButton*, 3> suggestions_{};
    QPushButton* add_;
};

}  // namespace gomoku::desktop
