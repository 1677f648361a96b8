#include "client/desktop/analysis/retry.hpp"

#include "client/desktop/analysis/analysis_wording.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {
namespace {

/// A try may cost less than this of the best move's chance, as a move may in a review.
constexpr double cost_of_a_poor_try = 0.1;

Game position_before(const ReviewedLine& line, int move) {
    const Rules& rules = line.game.rules();
    std::vector<Move> moves = line.game.moves();
    moves.resize(line.first() + move);
    return Game::restore({.rule = rules.rule, .size = rules.size, .fouls = rules.fouls}, {}, moves, std::nullopt)
        .value();
}

}  // namespace

Retry::Retry(const ReviewedLine& line, const analysis::Remark& remark)
    : before_(position_before(line, remark.move)),
      played_(line.played(remark.move)),
      better_(remark.better),
      missed_a_win_(remark.missed.has_value()),
      best_chance_(line.findings.value().chances.at(remark.move)) {
    if (before_.to_move() == Color::white) best_chance_ = 1 - best_chance_;
}

std::optional<Game> Retry::try_move(Point point) {
    tried_ = point;
    answer_.reset();
    const Game game = after(point);
    return game.result() ? std::nullopt : std::optional(game);
}

QString Retry::verdict() const {
    const Color mover = before_.to_move();
    if (!tried_) {
        return t("Find a better move than {move} for {color}.",
                 {{"move", Wording::move(played_)}, {"color", Wording::color(mover)}});
    }
    const Filling move("move", Wording::move(tried_));
    if (const auto result = after(*tried_).result()) {
        if (!result->winner) return t("{move} draws the game.", {move});
        return result->winner == mover ? t("Well done: {move} makes five.", {move})
                                       : t("{move} is forbidden, and loses. Try another.", {move});
    }
    if (!answer_) return t("Analysing…");
    if (answer_->loss || (missed_a_win_ && tried_ == better_)) return t("Well done: {move} is a forced win.", {move});
    if (answer_->win)
        return t("{move} lets {color} win by force. Try another.", {move, {"color", Wording::color(other(mover))}});
    if (tried_ == played_) return t("{move} is the move of the game. Try another.", {move});
    if (missed_a_win_) return t("No forced win was found after {move}. Try another.", {move});
    const double chance = 1 - answer_->chance;
    const Filling percent("percent", AnalysisWording::percent(chance));
    return tried_ == better_ || best_chance_ - chance < cost_of_a_poor_try
               ? t("Well done: {move} keeps a chance of {percent}%.", {move, percent})
               : t("{move} leaves a chance of {percent}%. Try another.", {move, percent});
}

std::vector<Point> Retry::line() const {
    if (!tried_) return {};
    std::vector<Point> line;
    if (answer_ && answer_->win) line = answer_->win->line;
    if (answer_ && answer_->loss) line = answer_->loss->line;
    line.insert(line.begin(), *tried_);
    return line;
}

Game Retry::after(Point point) const {
    Game game = before_;
    game.play(action::Move{point});
    return game;
}

}  // namespace gomoku::desktop
