#include "client/desktop/replay/replay.hpp"

#include <algorithm>
#include <utility>

#include "common/record/judge.hpp"

namespace gomoku::desktop {
namespace {

Deed deed_of(const Move& move) {
    return move ? Deed(action::Move{*move}) : Deed(action::Pass{});
}

/// The fifth moves that were on offer while four stones stood.
std::vector<Point> proposals_in(const proto::ArchivedGame& game) {
    for (const proto::OpeningTurn& turn : game.opening) {
        if (const auto* proposal = std::get_if<action::Propose>(&turn.deed)) return proposal->points;
    }
    return {};
}

}  // namespace

Replay::Replay(proto::ArchivedGame game, std::optional<record::Phrase> fault)
    : game_(std::move(game)), fault_(std::move(fault)) {
    if (const auto misplaced = record::find_misplaced({.rules = {.size = game_.settings.size}, .moves = game_.moves})) {
        fault_ = misplaced->phrase;
        game_.moves.resize(misplaced->index);
        game_.move_times.resize(std::min(game_.move_times.size(), misplaced->index));
    }
    line_ = game_.moves;
    position_ = static_cast<int>(line_.size());
}

proto::ArchivedGame Replay::listed_game() const {
    if (!tried_from_) return game_;
    const Game end = judged(static_cast<int>(line_.size())).value();
    return proto::from_record({.rules = end.rules(), .moves = line_, .result = end.result()});
}

void Replay::go_to(int position) {
    position_ = std::clamp(position, 0, static_cast<int>(line_.size()));
}

std::optional<proto::ResultState> Replay::result() const {
    return position_ == std::ssize(line_) ? listed_game().result : std::nullopt;
}

BoardView Replay::view() const {
    constexpr int stones_at_a_proposal = 4;
    BoardView view{.size = game_.settings.size, .moves = {line_.begin(), line_.begin() + position_}};
    if (const auto end = result()) view.winning_line = end->line;
    if (!tried_from_) {
        if (position_ == stones_at_a_proposal) view.proposed = proposals_in(game_);
        return view;
    }
    view.tried_from = *tried_from_;
    if (const Game game = judged(position_).value(); !game.result()) {
        const Task task = game.task();
        view.in_hand = game.to_move();
        view.forbidden.insert(task.forbidden.begin(), task.forbidden.end());
    }
    return view;
}

void Replay::start_trying() {
    if (!can_try()) return;
    while (judged(position_).value().result()) --position_;
    tried_from_ = position_;
    line_.resize(position_);
}

void Replay::stop_trying() {
    position_ = std::exchange(tried_from_, std::nullopt).value_or(position_);
    line_ = game_.moves;
}

bool Replay::may_pass() const {
    return tried_from_ && !judged(position_).value().check(action::Pass{});
}

void Replay::try_move(const Move& move) {
    if (judged(position_).value().check(deed_of(move))) return;
    tried_from_ = std::min(tried_from_.value(), position_);
    line_.resize(position_++);
    line_.push_back(move);
}

std::optional<Game> Replay::judged(int moves) const {
    if (!is_known(game_.settings)) return std::nullopt;
    const Rules played = rules_of(game_.settings);
    const Rules rules{.rule = played.rule, .size = played.size, .fouls = played.fouls};
    if (!is_playable(rules)) return std::nullopt;
    if (moves == 0) return Game(rules);

    // Only the last move is judged, so that a position after an illegal one can be played from too.
    Game game = Game::restore(rules, {}, {line_.begin(), line_.begin() + moves - 1}, std::nullopt).value();
    const Deed last = deed_of(line_[moves - 1]);
    if (game.check(last)) return Game::restore(rules, {}, {line_.begin(), line_.begin() + moves}, std::nullopt);
    game.play(last);
    return game;
}

}  // namespace gomoku::desktop
