#pragma once

#include <QFrame>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include "client/desktop/analysis/analyst.hpp"
#include "client/desktop/analysis/retry.hpp"
#include "client/desktop/board/board_view.hpp"

namespace gomoku::desktop {

class ChanceGraph;

/// Reviews a line, and then tells of the move that is shown: what was wrong with it, and what was better.
class ReviewPanel : public QFrame {
    Q_OBJECT

public:
    explicit ReviewPanel(int nodes);

    /// Starts the review if the line has no findings. With no line, it says that there is nothing to review.
    void show_line(const std::optional<ReviewedLine>& line, record::NodeId node);

    /// Stops, and hides.
    void put_away();

    /// Adds the better move and any proof to a view of that node, or makes it one of the position before the move.
    void draw_on(BoardView& view) const;

    bool is_retrying() const { return retry_.has_value(); }
    void toggle_retry();

    /// Precondition: it is retrying, and the move is legal.
    void try_move(Point point);

signals:
    void reviewed(const gomoku::analysis::Review& findings);

    /// There is something else to draw.
    void changed();

    void node_chosen(gomoku::record::NodeId node);

    /// The user wants these moves in the record, after that node.
    void variation_requested(gomoku::record::NodeId from, const std::vector<gomoku::Point>& line);

private:
    void build();
    void show_state();
    void show_change();
    QString text() const;
    const analysis::Remark* remark() const { return line_ ? line_->remark_at(node_) : nullptr; }

    /// The node of the nearest move with a remark, in that direction.
    std::optional<record::NodeId> marked_move(int direction) const;

    /// What stands on the board as numbered stones, and whether in place of the move.
    std::vector<Point> numbered() const;
    bool is_before_the_move() const;
    void request_variation();

    Analyst analyst_;
    std::optional<ReviewedLine> line_;
    record::NodeId node_{};
    bool wants_missed_win_ = false;  ///< Of a move that has also allowed one.
    std::optional<Retry> retry_;
    QProgressBar* progress_;
    QWidget* overview_;
    ChanceGraph* graph_;
    QLabel* text_;
    QPushButton* previous_ = nullptr;
    QPushButton* next_ = nullptr;
    QPushButton* other_proof_ = nullptr;
    QPushButton* retry_button_ = nullptr;
    QPushButton* add_ = nullptr;
};

}  // namespace gomoku::desktop
