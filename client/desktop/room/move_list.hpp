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

    /// One step of a line: a move, or a change of the position.
    struct Step {
        std::optional<Color> color;
        QString text;
        QString aside;  ///< In small print, such as the time that it took.
        bool is_variation = false;
        std::optional<QRgb> tint;  ///< For a move that a review has marked.

        bool operator==(const Step&) const = default;
    };

    // A look back ends if the step that it shows is gone.
    void show_moves(const std::vector<Move>& moves);
    void show_steps(std::vector<Step> steps);

    static Step step_of(std::size_t number, Color color, const Move& move);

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
    int count() const { return static_cast<int>(listed_.size()); }
    void step_to(int shown);
    void show_position();

    Use use_;
    std::vector<Step> listed_;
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
