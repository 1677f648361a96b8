#include "client/desktop/replay/replay_wording.hpp"

#include <map>

#include "client/desktop/link/room_game.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wall_time.hpp"
#include "client/desktop/wording.hpp"
#include "common/record/main_line.hpp"

namespace gomoku::desktop {
namespace {

/// As against a library or a puzzle, where it is the position that matters.
bool is_a_game(const Replay& replay) {
    const record::Tree& tree = replay.study().tree();
    const proto::ArchivedGame game = replay.game();
    const bool is_plain = std::ranges::none_of(tree.line_through(record::Tree::root), [&tree](record::NodeId node) {
        return tree.has_siblings(node) || !tree.notes(node).setup.empty();
    });
    if (game.moves.empty()) return is_plain && game.result;
    return is_plain || game.result;
}

/// The game as if it had stopped at the step that is shown.
proto::ArchivedGame game_at(const Replay& replay) {
    proto::ArchivedGame game = replay.game();
    if (replay.study().is_in_variation()) game.black = game.white = {};
    game.moves = replay.study().position().moves();
    game.result = replay.result();
    return game;
}

std::size_t moves_up_to(const Study& study, int step) {
    return record::Position(study.tree(), study.line()[step]).moves().size();
}

}  // namespace

QString ReplayWording::date(const proto::ArchivedGame& game) {
    if (!game.began) return {};
    // A file that tells only the day has it begin at midnight in UTC, which elsewhere is another day.
    const bool is_a_day = *game.began == std::chrono::floor<std::chrono::days>(*game.began);
    const QDateTime time = local_time(*game.began);
    return is_a_day ? time.toUTC().toString("yyyy-MM-dd") : time.toString("yyyy-MM-dd HH:mm");
}

QString ReplayWording::move_count(std::size_t count) {
    return t("Moves: {count}", {{"count", count}});
}

QString ReplayWording::outcome(const proto::ArchivedGame& game) {
    if (!game.result) return t("No result");
    const bool is_called_off = game.result->reason == Reason::aborted && !is_annulled(*game.result);
    return is_called_off ? t("Called off") : Wording::headline(room_after(game), std::nullopt);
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
    std::size_t decisions = 0;
    for (const proto::OpeningTurn& turn : game.opening) {
        if (std::holds_alternative<action::Move>(turn.deed)) ++stones;
        const QString text = choice(turn.deed, Wording::short_name(seats, seat_of(turn.by, Seat::first)));
        if (text.isEmpty()) continue;
        after_stones[stones] << text;
        if (decisions < game.timing.decisions.size())
            after_stones[stones] << '(' + RulesWording::time_taken(game.timing.decisions[decisions++]) + ')';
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
    const Study& study = replay.study();
    const QString to_play = t("{color} to play", {{"color", Wording::color(study.position().to_move())}});
    const QString state = replay.result() ? outcome(game_at(replay)) : to_play;
    if (study.is_in_variation()) return t("Variation: {state}", {{"state", state}});
    return replay.tool() || !is_a_game(replay) ? state : outcome(replay.game());
}

QString ReplayWording::detail(const Replay& replay) {
    const Study& study = replay.study();
    if (study.is_in_variation() && !replay.result())
        return t("It leaves the game after move {number}.", {{"number", moves_up_to(study, *study.fork())}});
    const bool is_about_position = study.is_in_variation() || replay.tool() || !is_a_game(replay);
    const proto::RoomState room = room_after(is_about_position ? game_at(replay) : replay.game());
    if (room.result) return Wording::result(room, *room.result);
    return !replay.fault() && !is_about_position ? t("The record stops before the game's end.") : QString();
}

std::vector<MoveList::Step> ReplayWording::steps(const Study& study) {
    const record::Tree& tree = study.tree();
    std::vector<MoveList::Step> steps;
    record::Position position(tree, record::Tree::root);
    for (int index = 1; index < std::ssize(study.line()); ++index) {
        const record::NodeId node = study.line()[index];
        position.enter(tree, node);
        const auto play = tree.play(node);
        MoveList::Step step =
            play ? MoveList::step_of(std::max<std::size_t>(position.moves().size(), 1), play->color, play->move)
                 : MoveList::Step{.text = step_name(tree, node)};
        const record::Notes notes = tree.notes(node);
        QStringList aside;
        if (!notes.comment.empty()) aside << "*";
        if (const auto ways = study.branches(study.line()[index - 1]).size(); ways > 1)
            aside << QString("+%1").arg(ways - 1);
        if (const auto taken = record::time_taken(notes); taken && aside.size() < 2)
            aside << RulesWording::time_taken(*taken);
        step.aside = aside.join(' ');
        step.is_variation = study.fork() && index > *study.fork();
        steps.push_back(std::move(step));
    }
    return steps;
}

QString ReplayWording::step_name(const record::Tree& tree, record::NodeId node) {
    if (const auto play = tree.play(node)) return Wording::move(play->move);
    const record::Notes notes = tree.notes(node);
    return notes.setup.empty() && !notes.to_move ? t("A remark") : t("A position");
}

QString ReplayWording::clocks(const Replay& replay) {
    const proto::ArchivedGame game = replay.game();
    const Study& study = replay.study();
    if (study.is_in_variation()) return {};
    const auto left = proto::times_left_after(game, study.position().moves().size());
    if (left.empty()) return {};
    return t("Time left: Black {black}, White {white}",
             {{"black", RulesWording::time(left.front())}, {"white", RulesWording::time(left.back())}});
}

QString ReplayWording::fault(const Replay& replay) {
    if (!replay.fault()) return {};
    return t("This record has an illegal move.") + '\n' + translated(*replay.fault());
}

QString ReplayWording::trouble(const FetchTrouble& trouble, const QString& if_not_found) {
    const auto* refusal = std::get_if<HttpRefusal>(&trouble);
    if (refusal == nullptr) return Wording::failure(std::get<LinkFailure>(trouble));
    switch (refusal->status) {
        case 401: return Wording::error({proto::ErrorCode::account_needed});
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
