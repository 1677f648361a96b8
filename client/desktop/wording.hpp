#pragma once

#include <QString>

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

/// The protocol's values in plain words, in the user's language. A value that is not known is shown as it came.
class Wording {
public:
    static QString color(Color color);
    static QString move(const Move& move);
    static QString player(const proto::Seats& seats, Seat seat);
    static QString level(int level);

    /// Such as 2, ½ or 2½.
    static QString points(double points);

    static QString error(const proto::Error& error);

    /// Adds the server's own words for the cause, if they can be said in the user's language.
    static QString with_cause(const QString& refusal, const QString& message);

    /// For use inside a sentence: a long name is cut.
    static QString short_name(const proto::Seats& seats, Seat seat);

    /// The same for a list, where a computer has its level.
    static QString listed_name(const proto::Seats& seats, Seat seat);
    static QString versus(const proto::Seats& seats, Seat named_first);

    /// Why requests cannot get through, and what will happen next. Empty while nothing is wrong.
    static QString trouble(const RemoteLink& link);
    static QString failure(LinkFailure failure);

    /// Whose turn it is or who has won, and a line that says more. `me` is nothing where nobody is to be called "you".
    static QString headline(const proto::RoomState& room, std::optional<Seat> me);
    static QString detail(const proto::RoomState& room, std::optional<Seat> me);
    static QString result(const proto::RoomState& room, const proto::ResultState& result);

    /// For just after the players have exchanged colours.
    static QString colors_swapped(const proto::RoomState& room, std::optional<Seat> me);

    static QString offer(const proto::RoomState& room, const proto::OfferState& offer, std::optional<Seat> me);

    /// A passing notice of what another player did; empty if the board says it all.
    static QString event(const proto::Open<proto::Event>& event, const QString& who);

private:
    /// Empty unless the arbiter or a no-show has decided the game.
    static QString ruling(const proto::RoomState& room, const proto::ResultState& result);
    static QString foul_lost(const proto::ResultState& result);
    static QString room_end(const RemoteLink::RoomEnd& end);
};

template <typename Enum>
QString word_of(const proto::Open<Enum>& value) {
    return QString::fromStdString(std::string(value.word()));
}

}  // namespace gomoku::desktop
