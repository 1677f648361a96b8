#include "client/bot/play/opening_book.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "proto/error.hpp"

namespace gomoku::bot {
namespace {

std::vector<Move> opening_in(const record::Record& record, Rules rules, std::size_t number) {
    rules.opening = Opening::free;
    Game game(rules);
    for (const Move& move : record.moves) {
        const bool is_whole_game = record.result || game.result();
        if (!move || (is_whole_game && game.moves().size() >= OpeningBook::moves_of_a_whole_game)) break;
        const action::Move deed{*move};
        if (const auto refusal = game.check(deed)) {
            throw std::runtime_error(fmt::format("opening {} cannot be played in this room: move {}: {}", number,
                                                 game.moves().size() + 1, proto::to_error(*refusal, deed).message));
        }
        game.play(deed);
    }
    std::vector<Move> moves = game.moves();
    if (game.result()) moves.resize(OpeningBook::moves_of_a_whole_game);
    return moves;
}

bool is_open(const Game& game, const Move& stone) {
    return !game.check(action::Move{stone.value()});
}

}  // namespace

OpeningBook::OpeningBook(const std::vector<record::Record>& records, const Rules& rules) {
    for (const record::Record& record : records) openings_.push_back(opening_in(record, rules, openings_.size() + 1));
}

std::optional<Point> OpeningBook::next_stone(const Game& game, std::size_t games_played) {
    if (openings_.empty()) return std::nullopt;
    const std::size_t place = games_played % (2 * openings_.size());
    if (place == 0) improvised_.clear();

    const Line& opening = openings_[place / 2];
    const auto [played, next] = std::ranges::mismatch(game.moves(), opening);
    if (played == game.moves().end() && next != opening.end()) return is_open(game, *next) ? *next : std::nullopt;
    if (next == opening.end() || game.moves().size() >= moves_alone) return std::nullopt;
    return improvise(game, opening);
}

/// The stone whose turn it is, if that leads somewhere new. Otherwise another of the opening's that does, the last
/// first: openings tend to share their first stones.
std::optional<Point> OpeningBook::improvise(const Game& game, const Line& opening) {
    Line stones(opening.rbegin(), opening.rend());
    if (game.moves().size() < opening.size()) stones.insert(stones.begin(), opening[game.moves().size()]);
    for (const Move& stone : stones) {
        Line line = game.moves();
        line.push_back(stone);
        if (is_open(game, stone) && improvised_.insert(line).second) return stone;
    }
    return std::nullopt;
}

}  // namespace gomoku::bot
