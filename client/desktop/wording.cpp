#include "client/desktop/wording.hpp"

#include "client/desktop/rules_wording.hpp"

namespace gomoku::desktop {

using proto::ErrorCode;
using proto::Event;

QString Wording::color(Color color) {
    return color == Color::black ? tr("Black") : tr("White");
}

QString Wording::move(const Move& move) {
    return move ? QString::fromStdString(to_string(*move)).toUpper() : tr("Pass");
}

QString Wording::player(const proto::Seats& seats, Seat seat) {
    const auto& occupant = seats[seat];
    if (!occupant) return tr("Free seat");
    if (occupant->kind == proto::PlayerKind::computer) return tr("Computer");
    // Players who share a computer have no names.
    if (occupant->name.empty()) return seat == Seat::first ? tr("Player 1") : tr("Player 2");
    return QString::fromStdString(occupant->name);
}

QString Wording::level(int level) {
    return tr("level %1").arg(level);
}

QString Wording::short_name(const proto::Seats& seats, Seat seat) {
    constexpr qsizetype longest = 14;
    const QString name = player(seats, seat);
    const std::u32string characters = name.toStdU32String();
    return std::ssize(characters) > longest ? QString::fromUcs4(characters.data(), longest - 1) + "…" : name;
}

QString Wording::listed_name(const proto::Seats& seats, Seat seat) {
    const auto& occupant = seats[seat];
    const QString name = short_name(seats, seat);
    return occupant && occupant->level ? tr("%1 (%2)").arg(name, level(*occupant->level)) : name;
}

QString Wording::versus(const proto::Seats& seats, Seat named_first) {
    return tr("%1 vs %2").arg(listed_name(seats, named_first), listed_name(seats, other(named_first)));
}

QString Wording::error(const proto::Error& error) {
    switch (error.code.known().value_or(ErrorCode::bad_request)) {
        case ErrorCode::rate_limited: return tr("That was too fast. Wait a moment and try again.");
        case ErrorCode::unavailable: return tr("The server cannot do that just now. Try again in a while.");
        case ErrorCode::unsupported_protocol: return tr("This server needs another version of the client.");
        case ErrorCode::banned: return tr("The server's host has banned you.");
        case ErrorCode::bad_access_code: return tr("This server is private, and needs the right access code.");
        case ErrorCode::bad_device_code:
            return tr("That code is wrong, used or expired. Ask the other device for a new one.");
        case ErrorCode::chat_disabled: return tr("Chat is switched off on this server.");
        case ErrorCode::no_such_room: return tr("There is no room with that code. It may have closed.");
        case ErrorCode::bad_password: return tr("That is not the room's password.");
        case ErrorCode::room_full: return tr("No seat is open to you, but you can watch.");
        case ErrorCode::too_many_seats: return tr("You hold too many seats. Leave one of your rooms first.");
        case ErrorCode::not_a_player: return tr("Only the two players can do that.");
        case ErrorCode::not_playing: return tr("No game is being played.");
        case ErrorCode::stale: return tr("The game moved on just before that. Look again.");
        case ErrorCode::not_your_turn: return tr("It is not your turn.");
        case ErrorCode::wrong_action: return tr("That is not possible now.");
        case ErrorCode::occupied: return tr("That point is taken.");
        case ErrorCode::paused: return tr("The game is paused.");
        case ErrorCode::not_allowed: return tr("The opening does not allow that.");
        case ErrorCode::forbidden: return tr("That point is forbidden to black.");
        case ErrorCode::undo_disabled: return tr("This game allows no more undo.");
        case ErrorCode::nothing_to_undo: return tr("You have no move to take back.");
        case ErrorCode::offer_pending: return tr("Another offer is waiting for its answer.");
        case ErrorCode::too_soon: return tr("Wait a little before you ask that again.");
        case ErrorCode::no_such_offer: return tr("That offer is no longer open.");
        default: return tr("The server refused: %1").arg(QString::fromStdString(error.message));
    }
}

QString Wording::trouble(const RemoteLink& link) {
    if (const auto& end = link.room_end()) return room_end(*end);
    if (link.is_halted())
        return tr("The server cannot store moves just now. Nothing is lost, and play will go on by itself.");
    if (link.session().needs_access_code() && link.session().archive().value().access_code)
        return tr("This private server did not accept the access code.");
    const auto& trouble = link.session().trouble();
    if (!trouble) return {};
    const auto* refusal = std::get_if<proto::Error>(&*trouble);
    QString cause = refusal != nullptr ? error(*refusal) : failure(std::get<LinkFailure>(*trouble));
    if (link.session().has_given_up()) return cause;
    return (link.room() ? tr("Reconnecting… %1") : tr("%1 Trying again…")).arg(cause);
}

QString Wording::room_end(const RemoteLink::RoomEnd& end) {
    if (const auto* refusal = std::get_if<proto::Error>(&end)) {
        if (refusal->code == ErrorCode::bad_password)
            return tr("To go on watching, leave and enter the room's password.");
        return refusal->code == ErrorCode::no_such_room ? tr("The room has closed.") : error(*refusal);
    }
    const auto& reason = std::get<proto::Open<proto::CloseReason>>(end);
    if (reason == proto::CloseReason::empty) return tr("The room has closed: both players have left.");
    if (reason == proto::CloseReason::admin) return tr("The server's host has closed this room.");
    return tr("The room has closed.");
}

QString Wording::failure(LinkFailure failure) {
    switch (failure) {
        case LinkFailure::host_not_found: return tr("No computer with that name was found.");
        case LinkFailure::refused: return tr("No server can be reached at that address and port.");
        case LinkFailure::no_answer: return tr("The server does not answer.");
        case LinkFailure::bad_certificate: return tr("The server's certificate cannot be trusted, or it has none.");
        case LinkFailure::not_gomoku: return tr("What answers at that address is not a Gomoku server.");
        case LinkFailure::lost: break;
    }
    return tr("The connection was lost.");
}

QString Wording::headline(const proto::RoomState& room, std::optional<Seat> me) {
    if (room.paused) return tr("Paused");
    if (room.turn && room.turn->step && room.turn->seat != me)
        return tr("%1's turn").arg(short_name(room.seats, room.turn->seat));
    if (room.turn)
        return room.turn->seat == me ? tr("Your turn")
                                     : tr("%1 to play").arg(color(color_of(room.turn->seat, room.black)));
    if (!room.result) return tr("Waiting for an opponent");
    if (!room.result->winner) return room.result->reason == Reason::aborted ? tr("Game over") : tr("Draw", "result");
    const Seat winner = seat_of(*room.result->winner, room.black);
    if (winner == me) return tr("You win!");
    const bool has_name = room.seats[winner] && !room.seats[winner]->name.empty();
    return has_name ? tr("%1 wins", "a player").arg(short_name(room.seats, winner))
                    : tr("%1 wins").arg(color(*room.result->winner));
}

QString Wording::detail(const proto::RoomState& room, std::optional<Seat> me) {
    if (room.result && room.seats.first && room.seats.second) return result(room, *room.result);
    if (room.result) return tr("%1 Waiting for a new opponent.").arg(result(room, *room.result));
    if (!room.turn) return me ? tr("Send a friend the invite, or the room's code.") : QString();

    const auto& occupant = room.seats[room.turn->seat];
    if (occupant && !occupant->online)
        return tr("%1 is offline. The seat is kept.").arg(short_name(room.seats, room.turn->seat));
    if (occupant && occupant->kind == proto::PlayerKind::computer && !room.paused)
        return tr("The computer is thinking…");
    if (room.turn->step) {
        const bool is_instructed = room.turn->seat == me || (occupant && occupant->name.empty());
        return is_instructed ? RulesWording::opening(room.settings.opening) : RulesWording::activity(room);
    }
    if (room.turn->action != TurnAction::move) return word_of(room.turn->action);
    if (!room.moves.empty() && !room.moves.back())
        return tr("%1 passed. A second pass draws the game.").arg(color(color_of_move(room.moves.size() - 1)));
    return tr("Move %1").arg(room.moves.size() + 1);
}

QString Wording::result(const proto::RoomState& room, const proto::ResultState& result) {
    if (result.reason == Reason::five) return tr("Five in a row, at move %1.").arg(room.moves.size());
    if (result.reason == Reason::board_full) return tr("The board is full.");
    if (result.reason == Reason::agreement) return tr("Both players agreed.");
    if (result.reason == Reason::passes) return tr("Both players passed.");
    if (result.reason == Reason::forbidden) return foul_lost(result);
    if (result.reason == Reason::time && result.winner) {
        const bool by_cap = result.cause == proto::Open(Cause::turn_cap);
        return (by_cap ? tr("%1 took longer than one turn may.") : tr("%1 ran out of time."))
            .arg(color(other(*result.winner)));
    }
    if (result.reason == Reason::resign && result.winner) return tr("%1 resigned.").arg(color(other(*result.winner)));
    if (result.reason == Reason::abandoned && result.winner)
        return tr("%1 did not come back.").arg(color(other(*result.winner)));
    if (result.reason == Reason::aborted) return tr("The game was called off, and counts for nobody.");
    return word_of(result.reason);
}

QString Wording::foul_lost(const proto::ResultState& result) {
    if (!result.cause) return tr("Black played a forbidden move.");
    const QString foul = RulesWording::foul(proto::Open<Foul>::from_word(result.cause->word()));
    return tr("Black played a forbidden move: %1.").arg(foul);
}

QString Wording::colors_swapped(const proto::RoomState& room, std::optional<Seat> me) {
    if (!me) return tr("Colours swapped: %1 now plays black.").arg(short_name(room.seats, room.black));
    return me == room.black ? tr("Colours swapped: you now play black.") : tr("Colours swapped: you now play white.");
}

QString Wording::offer(const proto::RoomState& room, const proto::OfferState& offer, std::optional<Seat> me) {
    const bool mine = offer.by == me;
    const QString who = short_name(room.seats, offer.by);
    if (offer.kind == OfferKind::undo) {
        if (mine) return tr("You asked to take back the marked stones.");
        return (offer.plies > 1 ? tr("%1 asks to take back the two marked stones.")
                                : tr("%1 asks to take back the marked stone."))
            .arg(who);
    }
    if (offer.kind == OfferKind::draw) return mine ? tr("You offered a draw.") : tr("%1 offers a draw.").arg(who);
    if (offer.kind == OfferKind::pause)
        return mine ? tr("You asked for a pause.") : tr("%1 asks for a pause.").arg(who);
    if (offer.kind == OfferKind::rematch && room.status == Status::playing) {
        return mine ? tr("You asked to start this game again.") : tr("%1 asks to start this game again.").arg(who);
    }
    if (offer.kind == OfferKind::rematch) {
        return mine ? tr("You offered a new game.") : tr("%1 offers a new game.").arg(who);
    }
    return tr("%1 offers: %2").arg(who, word_of(offer.kind));
}

QString Wording::event(const proto::Open<Event>& event, const QString& who) {
    if (event == Event::decline) return tr("%1 declined.").arg(who);
    if (event == Event::withdraw) return tr("%1 withdrew the offer.").arg(who);
    if (event == Event::undo) return tr("%1 agreed to the undo.").arg(who);
    if (event == Event::resume) return tr("%1 resumed the game.").arg(who);
    if (event == Event::abort) return tr("%1 called the game off.").arg(who);
    if (event == Event::leave) return tr("A player left, and the seat is free.");
    return {};
}

}  // namespace gomoku::desktop
