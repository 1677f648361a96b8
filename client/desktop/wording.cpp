#include "client/desktop/wording.hpp"

#include <cmath>

#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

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

QString Wording::points(double points) {
    const double whole = std::floor(points);
    if (points - whole != 0.5) return QString::number(points);
    return (whole > 0 ? QString::number(whole) : QString()) + "½";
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

QString Wording::headline(const proto::RoomState& room, std::optional<Seat> me) {
    if (room.paused) return room.tournament ? t("Paused by the arbiter") : t("Paused");
    if (room.turn && room.turn->step && room.turn->seat != me)
        return t("{name}'s turn", {{"name", short_name(room.seats, room.turn->seat)}});
    if (room.turn)
        return room.turn->seat == me ? t("Your turn")
                                     : t("{color} to play", {{"color", color(color_of(room.turn->seat, room.black))}});
    if (!room.result && room.invited) return t("Challenge sent");
    if (!room.result) return t("Waiting for an opponent");
    if (is_annulled(*room.result)) return t("Annulled");
    if (!room.result->winner) return room.result->reason == Reason::aborted ? t("Game over") : t("Draw|result");
    const Seat winner = seat_of(*room.result->winner, room.black);
    if (winner == me) return t("You win!");
    const bool has_name = room.seats[winner] && !room.seats[winner]->name.empty();
    return has_name ? t("{name} wins", {{"name", short_name(room.seats, winner)}})
                    : t("{color} wins", {{"color", color(*room.result->winner)}});
}

QString Wording::detail(const proto::RoomState& room, std::optional<Seat> me) {
    if (room.result && (room.tournament || (room.seats.first && room.seats.second))) return result(room, *room.result);
    if (room.result) return t("{result} Waiting for a new opponent.", {{"result", result(room, *room.result)}});
    if (!room.turn && room.invited && me)
        return t("Waiting for {name} to accept. Leaving takes the challenge back.",
                 {{"name", QString::fromStdString(room.invited->name)}});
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
    if (QString ruled = ruling(room, result); !ruled.isEmpty()) return ruled;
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

QString Wording::ruling(const proto::RoomState& room, const proto::ResultState& result) {
    if (is_annulled(result)) return t("The game was annulled, and counts for nobody.");
    if (result.cause == proto::Open(Cause::no_show) && result.winner) {
        const Color loser = other(*result.winner);
        const Seat seat = seat_of(loser, room.black);
        return t("{name} did not come, and forfeits.",
                 {{"name", room.seats[seat] ? short_name(room.seats, seat) : color(loser)}});
    }
    return result.reason == Reason::arbiter ? t("Decided by the arbiter.") : QString();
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
