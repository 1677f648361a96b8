#include "client/desktop/replay/replay_wording.hpp"

#include <QDateTime>
#include <map>

#include "client/desktop/link/room_game.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {

QString ReplayWording::date(const proto::ArchivedGame& game) {
    if (!game.began) return {};
    // A file that tells only the day has it begin at midnight in UTC, which elsewhere is another day.
    const bool is_a_day = *game.began == std::chrono::floor<std::chrono::days>(*game.began);
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(game.began->time_since_epoch().count());
    return is_a_day ? time.toUTC().toString("yyyy-MM-dd") : time.toString("yyyy-MM-dd HH:mm");
}

QString ReplayWording::move_count(std::size_t count) {
    return t("Moves: {count}", {{"count", count}});
}

QString ReplayWording::outcome(const proto::ArchivedGame& game) {
    if (!game.result) return t("No result");
    return game.result->reason == Reason::aborted ? t("Called off") : Wording::headline(room_after(game), std::nullopt);
}

QString ReplayWording::entry(int number, const proto::ArchivedGame& game) {
    QStringList first_moves;
    for (std::size_t index = 0; index < std::min<std::size_t>(game.moves.size(), 4); ++index)
        first_moves << Wording::move(game.moves[index]);
    const bool has_names = !game.black.name.empty() || !game.white.name.empty();
    const QString title = has_names ? Wording::versus(room_after(game).seats, Seat::first) : first_moves.join(' ');
    return QString::number(number) + ". " + title + '\n' + move_count(game.moves.size()) + " · " + outcome(game);
}

QStringList ReplayWording::opening_choices(const proto::ArchivedGame& game) {
    const proto::Seats seats = room_after(game).seats;
    std::map<int, QStringList> after_stones;
    int stones = 0;
    for (const proto::OpeningTurn& turn : game.opening) {
        if (std::holds_alternative<action::Move>(turn.deed)) ++stones;
        const QString text = choice(turn.deed, Wording::short_name(seats, seat_of(turn.by, Seat::first)));
        if (!text.isEmpty()) after_stones[stones] << text;
    }
    QStringList lines;
    for (const auto& [count, sentences] : after_stones)
        lines << t("After move {number}: {choices}", {{"number", count}, {"choices", sentences.join(' ')}});
    return lines;
}

QString ReplayWording::choice(const Deed& deed, const QString& who) {
    if (const auto* declared = std::get_if<action::Declare>(&deed))
        return t("{name} set the number of fifth moves to {count}.",
                 {{"name", who}, {"count", QString::number(declared->count)}});
    if (const auto* proposal = std::get_if<action::Propose>(&deed)) {
        QStringList points;
        for (const Point point : proposal->points) points << Wording::move(point);
        return t("{name} proposed {points}.", {{"name", who}, {"points", points.join(' ')}});
    }
    const auto* chosen = std::get_if<action::Choose>(&deed);
    if (chosen == nullptr || !chosen->option) return {};
    switch (*chosen->option) {
        case Option::black: return t("{name} chose black.", {{"name", who}});
        case Option::white: return t("{name} chose white.", {{"name", who}});
        case Option::place_two: return t("{name} chose to place two more stones.", {{"name", who}});
        case Option::propose: break;
    }
    return t("{name} chose to propose ten fifth moves.", {{"name", who}});
}

QString ReplayWording::headline(const Replay& replay) {
    if (!replay.tried_from()) return outcome(replay.game());
    const QString next = Wording::color(color_of_move(replay.position()));
    return t("Variation: {state}",
             {{"state", replay.result() ? outcome(replay.listed_game()) : t("{color} to play", {{"color", next}})}});
}

QString ReplayWording::detail(const Replay& replay) {
    if (replay.tried_from() && !replay.result())
        return t("It leaves the game after move {number}.", {{"number", *replay.tried_from()}});
    const proto::RoomState room = room_after(replay.listed_game());
    if (room.result) return Wording::result(room, *room.result);
    return !replay.fault() ? t("The record stops before the game's end.") : QString();
}

QString ReplayWording::fault(const Replay& replay) {
    if (!replay.fault()) return {};
    return t("This record has an illegal move.") + '\n' + translated(*replay.fault());
}

QString ReplayWording::trouble(const FetchTrouble& trouble, const QString& if_not_found) {
    const auto* refusal = std::get_if<HttpRefusal>(&trouble);
    if (refusal == nullptr) return Wording::failure(std::get<LinkFailure>(trouble));
    switch (refusal->status) {
        case 403: return t("The server does not let you see that. A private one needs its access code.");
        case 404: return if_not_found;
        case 429: return Wording::error({proto::ErrorCode::rate_limited});
        case 503: return Wording::error({proto::ErrorCode::unavailable});
        default: break;
    }
    const QString message = QString::number(refusal->status) + ' ' + translated_message(refusal->cause);
    return t("The server refused: {message}", {{"message", message.trimmed()}});
}

}  // namespace gomoku::desktop
