#include "client/desktop/wording.hpp"

#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

using proto::ErrorCode;
using proto::Event;

QString Wording::color(Color color) {
    return color == Color::black ? t("Black") : t("White");
}

QString Wording::move(const Move& move) {
    return move ? QString::fromStdString(to_string(*move)).toUpper() : t("Pass");
}

QString Wording::player(const proto::Seats& seats, Seat seat) {
    const auto& occupant = seats[seat];
    if (!occupant) return t("Free seat");
    if (occupant->kind == proto::PlayerKind::computer) return t("Computer");
    // Players who share a computer have no names.
    if (occupant->name.empty()) return seat == Seat::first ? t("Player 1") : t("Player 2");
    return QString::fromStdString(occupant->name);
}

QString Wording::level(int level) {
    return t("level {level}", {{"level", level}});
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
    return occupant && occupant->level ? t("{name} ({level})", {{"name", name}, {"level", level(*occupant->level)}})
                                       : name;
}

QString Wording::versus(const proto::Seats& seats, Seat named_first) {
    return t("{one} vs {other}",
             {{"one", listed_name(seats, named_first)}, {"other", listed_name(seats, other(named_first))}});
}

QString Wording::error(const proto::Error& error) {
    const QString message = QString::fromStdString(error.message);
    if (!error.code.known()) return t("The server refused: {message}", {{"message", message}});
    switch (*error.code.known()) {
        case ErrorCode::rate_limited: return with_cause(t("That was too fast. Wait a moment and try again."), message);
        case ErrorCode::unavailable:
            return with_cause(t("The server cannot do that just now. Try again in a while."), message);
        case ErrorCode::bad_request:
            return with_cause(t("The server does not accept that. Check what you typed."), message);
        case ErrorCode::bad_settings:
            return with_cause(t("The server does not offer a game with those settings."), message);
        case ErrorCode::bad_token: return t("The server no longer knows this player.");
        case ErrorCode::hello_first: return t("The server cannot be reached just now.");
        case ErrorCode::not_in_room: return t("You are no longer in that room.");
        case ErrorCode::unsupported_protocol: return t("This server needs another version of the client.");
        case ErrorCode::banned: return t("The server's host has banned you.");
        case ErrorCode::bad_access_code: return t("This server is private, and needs the right access code.");
        case ErrorCode::bad_device_code:
            return t("That code is wrong, used or expired. Ask the other device for a new one.");
        case ErrorCode::chat_disabled: return t("Chat is switched off on this server.");
        case ErrorCode::no_such_room:
            return with_cause(t("There is no room with that code. It may have closed."),
                              message.contains("damaged") ? message : QString());
        case ErrorCode::bad_password: return t("That is not the room's password.");
        case ErrorCode::room_full: return t("No seat is open to you, but you can watch.");
        case ErrorCode::too_many_seats: return t("You hold too many seats. Leave one of your rooms first.");
        case ErrorCode::not_a_player: return t("Only the two players can do that.");
        case ErrorCode::not_playing: return t("No game is being played.");
        case ErrorCode::stale: return t("The game moved on just before that. Look again.");
        case ErrorCode::not_your_turn: return t("It is not your turn.");
        case ErrorCode::wrong_action: return t("That is not possible now.");
        case ErrorCode::off_board: return t("That point is off the board.");
        case ErrorCode::occupied: return t("That point is taken.");
        case ErrorCode::paused: return t("The game is paused.");
        case ErrorCode::not_allowed: return t("The opening does not allow that.");
        case ErrorCode::forbidden: return t("That point is forbidden to black.");
        case ErrorCode::undo_disabled: return t("This game allows no more undo.");
        case ErrorCode::nothing_to_undo: return t("You have no move to take back.");
        case ErrorCode::offer_pending: return t("Another offer is waiting for its answer.");
        case ErrorCode::too_soon: return t("Wait a little before you ask that again.");
        case ErrorCode::no_such_offer: break;
    }
    return t("That offer is no longer open.");
}

QString Wording::with_cause(const QString& refusal, const QString& message) {
    const QString cause = translated_message(message);
    return cause.isEmpty() ? refusal : t("{refusal} ({cause})", {{"refusal", refusal}, {"cause", cause}});
}

QString Wording::trouble(const RemoteLink& link) {
    if (const auto& end = link.room_end()) return room_end(*end);
    if (link.is_halted())
        return t("The server cannot store moves just now. Nothing is lost, and play will go on by itself.");
    if (link.session().needs_access_code() && link.session().archive().value().access_code)
        return t("This private server did not accept the access code.");
    const auto& trouble = link.session().trouble();
    if (!trouble) return {};
    const auto* refusal = std::get_if<proto::Error>(&*trouble);
    QString cause = refusal != nullptr ? error(*refusal) : failure(std::get<LinkFailure>(*trouble));
    if (link.session().has_given_up()) return cause;
    return link.room() ? t("Reconnecting… {cause}", {{"cause", cause}})
                       : t("{cause} Trying again…", {{"cause", cause}});
}

QString Wording::room_end(const RemoteLink::RoomEnd& end) {
    if (const auto* refusal = std::get_if<proto::Error>(&end)) {
        if (refusal->code == ErrorCode::bad_password)
            return t("To go on watching, leave and enter the room's password.");
        return refusal->code == ErrorCode::no_such_room ? t("The room has closed.") : error(*refusal);
    }
    const auto& reason = std::get<proto::Open<proto::CloseReason>>(end);
    if (reason == proto::CloseReason::empty) return t("The room has closed: both players have left.");
    if (reason == proto::CloseReason::admin) return t("The server's host has closed this room.");
    return t("The room has closed.");
}

QString Wording::failure(LinkFailure failure) {
    switch (failure) {
        case LinkFailure::host_not_found: return t("No computer with that name was found.");
        case LinkFailure::refused: return t("No server can be reached at that address and port.");
        case LinkFailure::no_answer: return t("The server does not answer.");
        case LinkFailure::bad_certificate: return t("The server's certificate cannot be trusted, or it has none.");
        case LinkFailure::not_gomoku: return t("What answers at that address is not a Gomoku server.");
        case LinkFailure::lost: break;
    }
    return t("The connection was lost.");
}

QString Wording::headline(const proto::RoomState& room, std::optional<Seat> me) {
    if (room.paused) return t("Paused");
    if (room.turn && room.turn->step && room.turn->seat != me)
        return t("{name}'s turn", {{"name", short_name(room.seats, room.turn->seat)}});
    if (room.turn)
        return room.turn->seat == me ? t("Your turn")
                                     : t("{color} to play", {{"color", color(color_of(room.turn->seat, room.black))}});
    if (!room.result) return t("Waiting for an opponent");
    if (!room.result->winner) return room.result->reason == Reason::aborted ? t("Game over") : t("Draw|result");
    const Seat winner = seat_of(*room.result->winner, room.black);
    if (winner == me) return t("You win!");
    const bool has_name = room.seats[winner] && !room.seats[winner]->name.empty();
    return has_name ? t("{name} wins", {{"name", short_name(room.seats, winner)}})
                    : t("{color} wins", {{"color", color(*room.result->winner)}});
}

QString Wording::detail(const proto::RoomState& room, std::optional<Seat> me) {
    if (room.result && room.seats.first && room.seats.second) return result(room, *room.result);
    if (room.result) return t("{result} Waiting for a new opponent.", {{"result", result(room, *room.result)}});
    if (!room.turn) return me ? t("Send a friend the invite, or the room's code.") : QString();

    const auto& occupant = room.seats[room.turn->seat];
    if (occupant && !occupant->online)
        return t("{name} is offline. The seat is kept.", {{"name", short_name(room.seats, room.turn->seat)}});
    if (occupant && occupant->kind == proto::PlayerKind::computer && !room.paused)
        return t("The computer is thinking…");
    if (room.turn->step) {
        const bool is_instructed = room.turn->seat == me || (occupant && occupant->name.empty());
        return is_instructed ? RulesWording::opening(room.settings.opening) : RulesWording::activity(room);
    }
    if (room.turn->action != TurnAction::move) return word_of(room.turn->action);
    if (!room.moves.empty() && !room.moves.back())
        return t("{color} passed. A second pass draws the game.",
                 {{"color", color(color_of_move(room.moves.size() - 1))}});
    return t("Move {number}", {{"number", room.moves.size() + 1}});
}

QString Wording::result(const proto::RoomState& room, const proto::ResultState& result) {
    if (result.reason == Reason::five) return t("Five in a row, at move {number}.", {{"number", room.moves.size()}});
    if (result.reason == Reason::board_full) return t("The board is full.");
    if (result.reason == Reason::agreement) return t("Both players agreed.");
    if (result.reason == Reason::passes) return t("Both players passed.");
    if (result.reason == Reason::forbidden) return foul_lost(result);
    if (result.reason == Reason::time && result.winner) {
        const bool by_cap = result.cause == proto::Open(Cause::turn_cap);
        const QString loser = color(other(*result.winner));
        return by_cap ? t("{loser} went over the limit for one turn.", {{"loser", loser}})
                      : t("{loser} ran out of time.", {{"loser", loser}});
    }
    if (result.reason == Reason::resign && result.winner)
        return t("{loser} resigned.", {{"loser", color(other(*result.winner))}});
    if (result.reason == Reason::abandoned && result.winner)
        return t("{loser} did not come back.", {{"loser", color(other(*result.winner))}});
    if (result.reason == Reason::aborted) return t("The game was called off, and counts for nobody.");
    return word_of(result.reason);
}

QString Wording::foul_lost(const proto::ResultState& result) {
    if (!result.cause) return t("Black played a forbidden move.");
    const QString foul = RulesWording::foul(proto::Open<Foul>::from_word(result.cause->word()));
    return t("Black played a forbidden move: {foul}.", {{"foul", foul}});
}

QString Wording::colors_swapped(const proto::RoomState& room, std::optional<Seat> me) {
    if (!me) return t("Colours swapped: {name} now plays black.", {{"name", short_name(room.seats, room.black)}});
    return me == room.black ? t("Colours swapped: you now play black.") : t("Colours swapped: you now play white.");
}

QString Wording::offer(const proto::RoomState& room, const proto::OfferState& offer, std::optional<Seat> me) {
    const bool mine = offer.by == me;
    const QString who = short_name(room.seats, offer.by);
    if (offer.kind == OfferKind::undo) {
        if (mine) return t("You asked to take back the marked stones.");
        return offer.plies > 1 ? t("{name} asks to take back the two marked stones.", {{"name", who}})
                               : t("{name} asks to take back the marked stone.", {{"name", who}});
    }
    if (offer.kind == OfferKind::draw)
        return mine ? t("You offered a draw.") : t("{name} offers a draw.", {{"name", who}});
    if (offer.kind == OfferKind::pause)
        return mine ? t("You asked for a pause.") : t("{name} asks for a pause.", {{"name", who}});
    if (offer.kind == OfferKind::rematch && room.status == Status::playing) {
        return mine ? t("You asked to start this game again.")
                    : t("{name} asks to start this game again.", {{"name", who}});
    }
    if (offer.kind == OfferKind::rematch) {
        return mine ? t("You offered a new game.") : t("{name} offers a new game.", {{"name", who}});
    }
    return t("{name} offers: {kind}", {{"name", who}, {"kind", word_of(offer.kind)}});
}

QString Wording::event(const proto::Open<Event>& event, const QString& who) {
    if (event == Event::decline) return t("{name} declined.", {{"name", who}});
    if (event == Event::withdraw) return t("{name} withdrew the offer.", {{"name", who}});
    if (event == Event::undo) return t("{name} agreed to the undo.", {{"name", who}});
    if (event == Event::resume) return t("{name} resumed the game.", {{"name", who}});
    if (event == Event::abort) return t("{name} called the game off.", {{"name", who}});
    if (event == Event::leave) return t("A player left, and the seat is free.");
    return {};
}

}  // namespace gomoku::desktop
