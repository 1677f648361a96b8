#pragma once

#include <QFrame>
#include <QHBoxLayout>
#include <QPushButton>
#include <QTableWidget>

#include "proto/room_state.hpp"

namespace gomoku::desktop {

/// The moves in two columns, black's and white's, with the means to step back through them while the game goes on.
class MoveList : public QFrame {
    Q_OBJECT

public:
    MoveList();

    /// A look back ends if the move that it shows is gone.
    void show_moves(const std::vector<Move>& moves);

    /// How many moves the user wants on the board; nothing for the live position.
    std::optional<int> looking_back_to() const { return looking_back_to_; }

signals:
    void stepped();

private:
    QPushButton* add_step(const QString& symbol, const char* name, const QString& meaning, Qt::Key key,
                          const std::function<int()>& target);
    int count() const { return static_cast<int>(moves_.size()); }
    int shown() const { return looking_back_to_.value_or(count()); }
    void step_to(int shown);
    void show_position();

    std::vector<Move> moves_;
    std::optional<int> looking_back_to_;
    QTableWidget* table_;
    QHBoxLayout* steps_;
    QPushButton* first_;
    QPushButton* back_;
    QPushButton* forward_;
    QPushButton* live_;
};

}  // namespace gomoku::desktop
