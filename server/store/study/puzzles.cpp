#include "server/store/study/sql_study_store.hpp"

namespace gomoku::server {

std::optional<MinedPuzzle> SqlPuzzleStore::find(std::string_view id) {
    std::optional<MinedPuzzle> found;
    driver_.select(
        "SELECT puzzle, games.id FROM puzzles LEFT JOIN games ON games.id = game AND listed = 1 WHERE puzzles.id = $1",
        {id}, [&](const Row& row) {
            auto puzzle = analysis::parse_puzzle(row.text(0));
            if (!puzzle) throw StoreError("puzzle " + printable(id) + " is damaged");
            found = MinedPuzzle{std::move(*puzzle)};
            if (!row.is_null(1)) found->game = row.text(1);
        });
    return found;
}

std::vector<RatedPuzzle> SqlPuzzleStore::near(Rule rule, int rating, std::size_t most) {
    std::vector<RatedPuzzle> puzzles;
    for (const std::string side : {">= $2 ORDER BY rating", "< $2 ORDER BY rating DESC"}) {
        driver_.select("SELECT id, rating FROM puzzles WHERE rule = $1 AND rating " + side + " LIMIT $3",
                       {name_of(rule), number_of(rating), number_of(most)}, [&](const Row& row) {
                           puzzles.push_back({std::string(row.text(0)), static_cast<int>(row.integer(1))});
                       });
    }
    return puzzles;
}

void SqlPuzzleStore::add(const analysis::Puzzle& puzzle, std::string_view game, std::size_t most) {
    const auto last = select_ids<std::size_t>(driver_, "SELECT max(number) FROM puzzles", {});
    const std::size_t count = last.empty() ? 0 : last.front();
    if (count >= most) return;
    // The number is given here, because a sequence would use one up for a puzzle that is there already.
    driver_.change(
        "INSERT INTO puzzles (id, rule, rating, game, puzzle, number) VALUES ($1, $2, $3, $4, $5, $6) "
        "ON CONFLICT (id) DO NOTHING",
        {id_of(puzzle), name_of(puzzle.game.rules().rule), number_of(puzzle.rating), game, to_text(puzzle),
         number_of(count + 1)});
}

std::optional<RatingRecord> SqlPuzzleStore::rating_of(PlayerId player) {
    std::optional<RatingRecord> found;
    driver_.select("SELECT rating, deviation, volatility, puzzles, tried_ms FROM puzzle_ratings WHERE player = $1",
                   {number_of(player)}, [&](const Row& row) { found = read_rating(row, 0); });
    return found;
}

std::optional<bool> SqlPuzzleStore::first_try(PlayerId player, std::string_view id) {
    const auto solved = select_ids<int>(driver_, "SELECT solved FROM puzzle_tries WHERE player = $1 AND puzzle = $2",
                                        {number_of(player), id});
    return solved.empty() ? std::nullopt : std::optional(solved.front() == 1);
}

std::vector<proto::TriedPuzzle> SqlPuzzleStore::first_tries_of(PlayerId player) {
    std::vector<proto::TriedPuzzle> tries;
    driver_.select("SELECT puzzle, solved FROM puzzle_tries WHERE player = $1", {number_of(player)},
                   [&](const Row& row) { tries.push_back({std::string(row.text(0)), row.integer(1) == 1}); });
    return tries;
}

void SqlPuzzleStore::note_first_try(PlayerId player, std::string_view id, bool solved, const RatingRecord& rating) {
    driver_.change("INSERT INTO puzzle_tries (player, puzzle, solved) VALUES ($1, $2, $3)",
                   {number_of(player), id, number_of(solved)});
    driver_.change(
        "INSERT INTO puzzle_ratings (player, rating, deviation, volatility, puzzles, tried_ms) VALUES ($1, $2, $3, $4, "
        "$5, $6) "
        "ON CONFLICT (player) DO UPDATE SET rating = $2, deviation = $3, volatility = $4, puzzles = $5, tried_ms = $6",
        {number_of(player), in_billionths(rating.rating.value), in_billionths(rating.rating.deviation),
         in_billionths(rating.rating.volatility), number_of(rating.games), number_of(rating.played)});
}

}  // namespace gomoku::server
