#include "proto/archive.hpp"

namespace gomoku::proto {

std::vector<OpeningTurn> credit_turns(const Rules& rules, const std::vector<Deed>& deeds) {
    std::vector<OpeningTurn> turns;
    if (!is_playable(rules)) return turns;
    Game game(rules);
    const auto through_swaps = [&game](Color color) { return game.opening().swapped() ? other(color) : color; };
    for (const Deed& deed : deeds) {
        if (game.opening().step() == nullptr || game.check(deed)) break;
        turns.push_back({through_swaps(game.to_act()), deed});  // For now, the colour held at the start.
        game.play(deed);
    }
    for (OpeningTurn& turn : turns) turn.by = through_swaps(turn.by);
    return turns;
}

std::optional<record::Record> to_record(const ArchivedGame& game) {
    if (!is_known(game.settings) || (game.result && !game.result->reason.known())) return std::nullopt;
    record::Record record;
    record.rules = rules_of(game.settings);
    record.black = game.black.name;
    record.white = game.white.name;
    record.began = game.began;
    for (const OpeningTurn& turn : game.opening) record.opening.push_back(turn.deed);
    record.moves = game.moves;
    record.move_times = game.move_times;
    if (game.result) record.result = Result{game.result->winner, *game.result->reason.known(), game.result->line};
    return record;
}

ArchivedGame from_record(const record::Record& record) {
    ArchivedGame game;
    game.settings = settings_of(record.rules);
    game.began = record.began;
    game.black.name = record.black;
    game.white.name = record.white;
    game.opening = credit_turns(record.rules, record.opening);
    game.moves = record.moves;
    game.move_times = record.move_times;
    if (record.result) game.result = state_of(*record.result);
    return game;
}

}  // namespace gomoku::proto
