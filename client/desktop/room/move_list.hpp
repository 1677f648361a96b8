#pragma once

#include <QFrame>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QTableWidget>

#include "proto/room_state.hpp"

namespace gomoku::desktop {

/// The moves in two columns, black's and white's, with the means to step through them.
class MoveList : public QFrame {
    Q_OBJECT

public:
    enum class Use : std::uint8_t { live, replay };

    explicit MoveList(Use use = Use::live);

    /// A look back ends if the move that it shows is gone. `times` has one for each of the first moves, or none. The
    /// moves from `tried_from` on are marked as a variation.
    void show_moves(const std::vector<Move>& moves, const std::vector<Duration>& times = {},
                    std::optional<int> tried_from = std::nullopt);

    /// How many moves the user wants on the board; nothing for the last position.
    std::optional<int> looking_back_to() const { return looking_back_to_; }
    int shown() const { return looking_back_to_.value_or(count()); }

    /// Goes as near to that many moves as it can, with no signal.
    void look_at(int shown);

signals:
    /// The user has asked for another position.
    void stepped();

private:
    QPushButton* add_step(const QString& symbol, const char* name, const QString& meaning, Qt::Key key,
                          const std::function<int()>& target);
    int count() const { return static_cast<int>(moves_.size()); }
    void step_to(int shown);
    void show_position();

    Use use_;
    std::vector<Move> moves_;
    std::optional<int> tried_from_;
    std::optional<int> looking_back_to_;
    QTableWidget* table_;
    QSlider* slider_;
    QLabel* counter_;
    QHBoxLayout* steps_;
    QPushButton* first_;
    QPushButton* back_;
    QPushButton* forward_;
    QPushButton* last_;
};

}  // namespace gomoku::desktop
