#include "common/tournament/bracket.hpp"

#include <algorithm>
#include <map>

namespace gomoku::tournament {
namespace {

Tie walkover(int entrant) {
    return {.opener = entrant, .is_decided = true, .winner = entrant};
}

int winner_of(const Board& board) {
    if (board.result == Outcome::opener_wins || board.result == Outcome::opener_by_forfeit) return board.opener;
    if (board.result == Outcome::other_wins || board.result == Outcome::other_by_forfeit) return board.other;
    return 0;
}

void add_game(Tie& tie, const Board& board, int number) {
    if (tie.is_decided) {
        tie.needless.push_back(number);
        return;
    }
    const bool follows_draws = tie.opener == 0 || tie.is_drawn;
    tie.opener = board.opener;
    tie.other = board.other;
    tie.is_drawn = follows_draws && board.result == Outcome::draw;
    tie.is_decided = follows_draws && board.result && board.result != Outcome::draw;
    if (tie.is_decided) tie.winner = winner_of(board);
}

std::vector<Tie> seeded_draw(const std::vector<int>& entrants) {
    std::vector<std::size_t> seeds{0};
    while (seeds.size() < entrants.size()) {
        std::vector<std::size_t> doubled;
        for (const std::size_t seed : seeds) doubled.insert(doubled.end(), {seed, 2 * seeds.size() - 1 - seed});
        seeds = std::move(doubled);
    }
    std::vector<Tie> places;
    places.reserve(seeds.size());
    for (const std::size_t seed : seeds) places.push_back(walkover(seed < entrants.size() ? entrants[seed] : 0));
    return places;
}

/// The boards give the order, and a bye goes where its holder came from. Who won plays no part in that, so neither a
/// correction nor the arbiter's own pairs can upset it.
std::vector<Tie> place_round(const Round& round, const std::vector<Tie>& before, std::size_t entrant_count) {
    std::vector<std::size_t> origins(entrant_count + 1, before.size());
    for (std::size_t place = 0; place < before.size(); ++place)
        origins[before[place].opener] = origins[before[place].other] = place;

    std::vector<Tie> places = ties_of(round);
    for (const Bye& bye : round.byes) {
        if (bye.kind == ByeKind::zero) continue;
        const auto is_below = [&](const Tie& tie) { return origins[tie.opener] > origins[bye.entrant]; };
        places.insert(std::ranges::find_if(places, is_below), walkover(bye.entrant));
    }
    return places;
}

}  // namespace

std::vector<Tie> ties_of(const Round& round) {
    std::vector<Tie> ties;
    std::map<std::pair<int, int>, std::size_t> indices;
    for (int number = 1; const Board& board : round.boards) {
        const auto [found, is_new] = indices.try_emplace(std::minmax(board.opener, board.other), ties.size());
        if (is_new) ties.emplace_back();
        add_game(ties[found->second], board, number++);
    }
    return ties;
}

std::vector<Tie> bracket(const Table& table) {
    std::vector<Tie> places = seeded_draw(starters(table));
    for (const Round& round : table.rounds) places = place_round(round, places, table.entrants.size());
    return places;
}

}  // namespace gomoku::tournament
