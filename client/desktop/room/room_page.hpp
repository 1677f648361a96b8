#pragma once

#include <QPushButton>
#include <QTimer>

#include "client/desktop/board/board_page.hpp"
#include "client/desktop/link/link.hpp"

namespace gomoku::desktop {

class ClaimBar;
class MoveList;
class NameLabel;
class OfferBar;
class PlayerCard;
class TurnBar;

/// The board and all around it. It shows the link's room for as long as there is one.
class RoomPage : public BoardPage {
    Q_OBJECT

public:
    /// What the user has done on the page that the link does not know.
    struct Place {
        std::vector<Point> draft;
        int moves_shown = 0;
    };

    explicit RoomPage(Link& link);

    Place place() const;
    void return_to(const Place& place);

    /// Makes links of the players' names and the count of spectators, for a server that can say more of them.
    void link_people();

signals:
    /// `where` is on the screen.
    void person_chosen(const gomoku::proto::Person& person, QPoint where);
    void spectators_requested();

    void invite_requested();
    void replay_requested();
    void review_requested();

    /// Once in a turn, when the clock of this window's player runs low.
    void time_runs_low();

private:
    QLayout* build_header();
    QLayout* build_buttons();
    void build_panel();

    void refresh();
    BoardView view_of(const proto::Snapshot& room) const;
    void show_status(const proto::RoomState& state);
    void show_people(const proto::RoomState& state);
    void tell_news();
    QString title() const;
    void show_clocks();
    void show_controls(const proto::Snapshot& room, proto::Permissions may);
    void on_event(const proto::Open<proto::Event>& event, std::optional<Seat> by);

    /// The seat to be called "you"; at a shared computer there is none.
    std::optional<Seat> me() const;
    bool is_my_turn() const;

    // In room_page_actions.cpp.

    /// Sends an action that is not a move, for the game that is on the board.
    void play(const Action& action);
    void place_stone(Point point);
    void explain_idle_click();
    void pass();
    void take_seat(std::optional<std::string> password);
    void on_refusal(const proto::Error& error);
    void resign();
    void call_off();
    void unseat();
    void offer_new_game();
    void leave();

    Link& link_;
    PerSeat<PlayerCard*> cards_;
    OfferBar* offer_;
    ClaimBar* claim_;
    TurnBar* turn_;
    MoveList* moves_;
    QLabel* title_;
    QLabel* settings_;
    QLabel* delay_;
    QLabel* headline_;
    QLabel* detail_;
    NameLabel* spectators_;
    QPushButton* invite_ = nullptr;
    QPushButton* undo_ = nullptr;
    QPushButton* draw_ = nullptr;
    QPushButton* resign_ = nullptr;
    QPushButton* abort_ = nullptr;
    QPushButton* pass_ = nullptr;
    QPushButton* pause_ = nullptr;
    QPushButton* new_game_ = nullptr;
    QPushButton* replay_ = nullptr;
    QPushButton* review_ = nullptr;
    QPushButton* unseat_ = nullptr;
    QPushButton* take_seat_ = nullptr;
    QTimer tick_;
    bool are_people_linked_ = false;
    bool was_low_ = false;
    std::optional<proto::Snapshot> last_seen_;
};

}  // namespace gomoku::desktop
