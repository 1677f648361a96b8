#include "common/analysis/puzzle.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "common/computer/random.hpp"

namespace gomoku::analysis {
namespace {

std::string joined(const std::vector<Move>& moves) {
    std::string text;
    for (const Move& move : moves) text.append(text.empty() ? "" : ",").append(move ? to_string(*move) : "pass");
    return text;
}

std::optional<std::vector<Move>> parse_moves(const std::string& text) {
    std::vector<Move> moves;
    std::istringstream words(text);
    for (std::string word; std::getline(words, word, ',');) {
        moves.push_back(parse_point(word));
        if (!moves.back() && word != "pass") return std::nullopt;
    }
    return moves;
}

}  // namespace

std::string to_text(const Puzzle& puzzle) {
    const auto& [game, solution, rating] = puzzle;
    std::ostringstream text;
    text << name_of(game.rules().rule) << ' ' << game.rules().size << ' ' << rating << ' ' << name_of(solution.by)
         << ' ' << joined(game.moves()) << ' ' << joined({solution.line.begin(), solution.line.end()});
    return text.str();
}

std::optional<Puzzle> parse_puzzle(std::string_view text) {
    std::istringstream words{std::string(text)};
    std::string rule_word;
    std::string means_word;
    std::string moves_word;
    std::string line_word;
    int size = 0;
    int rating = 0;
    if (!(words >> rule_word >> size >> rating >> means_word >> moves_word >> line_word)) return std::nullopt;
    const auto rule = from_name<Rule>(rule_word);
    const auto means = from_name<Means>(means_word);
    const auto moves = parse_moves(moves_word);
    const auto line = parse_moves(line_word);
    if (!rule || !means || !moves || !line || !fits(size, *rule, Opening::free)) return std::nullopt;

    std::vector<Move> all = *moves;
    all.insert(all.end(), line->begin(), line->end());
    const Rules rules{.rule = *rule, .size = size};
    if (std::ranges::count(*line, Move()) > 0 || !Game::restore(rules, {}, all, std::nullopt)) return std::nullopt;
    Puzzle puzzle{Game::restore(rules, {}, *moves, std::nullopt).value(), {*means}, rating};
    for (const Move& move : *line) puzzle.solution.line.push_back(*move);
    return puzzle;
}

/// Ids are stored, so this must not change with the search's own hash.
std::string id_of(const Puzzle& puzzle) {
    const Board& board = puzzle.game.board();
    std::uint64_t hash =
        static_cast<unsigned>(puzzle.game.rules().rule) * 2 + static_cast<unsigned>(puzzle.game.to_move());
    for (const Point point : Board(board.size()).empty_points()) {
        const auto stone = board.at(point);
        hash = computer::Random(hash + (stone ? 1 + static_cast<unsigned>(*stone) : 0)).next();
    }
    std::ostringstream digits;
    digits << std::hex << std::setfill('0') << std::setw(10) << (hash >> 24U);
    return digits.str();
}

}  // namespace gomoku::analysis
