#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QWidget>

#include "client/desktop/link/link.hpp"
#include "client/desktop/profile.hpp"

namespace gomoku::desktop {

class BoardWidget;
class ClaimBar;
class MoveList;
class OfferBar;
class PlayerCard;
class TurnBar;

/// The board and all around it. It shows the link's room for as long as there is one.
class RoomPage : public QWidget {
    Q_OBJECT

public:
    explicit RoomPage(Link& link);

    void set_board_options(BoardOptions options);

    /// Gives the chat a column of its own, or in a narrow window a place under the buttons.
    void add_chat(QWidget* chat);

    /// Shows a line of text for a few seconds.
    void notify(const QString& text);

signals:
    void invite_requested();

    /// Once in a turn, when the clock of this window's player runs low.
    void time_runs_low();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* build_header();
    QLayout* build_status();
    QLayout* build_buttons();
    QWidget* build_panel();

    void refresh();
    void place_chat();
    void show_clocks();
    void show_controls(const proto::Snapshot& room);
    void on_event(const proto::Open<proto::Event>& event, std::optional<Seat> by);

    /// The seat to be called "you"; at a shared computer there is none.
    std::optional<Seat> me() const;

    /// Sends an action that is not a move, for the game that is on the board.
    void play(const Action& action);
    void place_stone(Point point);
    void explain_bar(Point point);
    void pass();
    void take_seat(std::optional<std::string> password);
    void on_refusal(const proto::Error& error);
    void resign();
    void leave();

    Link& link_;
    BoardWidget* board_;
    PerSeat<PlayerCard*> cards_;
    OfferBar* offer_;
    ClaimBar* claim_;
    TurnBar* turn_;
    MoveList* moves_;
    QWidget* chat_ = nullptr;
    QHBoxLayout* columns_;
    QVBoxLayout* panel_ = nullptr;
    QLabel* title_;
    QLabel* settings_;
    QLabel* headline_;
    QLabel* detail_;
    QLabel* notice_;
    QLabel* spectators_;
    QPushButton* invite_ = nullptr;
    QPushButton* undo_ = nullptr;
    QPushButton* draw_ = nullptr;
    QPushButton* resign_ = nullptr;
    QPushButton* pass_ = nullptr;
    QPushButton* pause_ = nullptr;
    QPushButton* new_game_ = nullptr;
    QPushButton* unseat_ = nullptr;
    QPushButton* take_seat_ = nullptr;
    QTimer notice_expiry_;
    QTimer tick_;
    bool was_low_ = false;
    bool was_seated_ = false;
};

}  // namespace gomoku::desktop
