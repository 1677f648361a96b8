#include "proto/archive.hpp"

#include <algorithm>

namespace gomoku::proto {

bool ArchivedGame::timing_fits() const {
    const auto is_decision = [](const OpeningTurn& turn) { return !std::holds_alternative<action::Move>(turn.deed); };
    const std::size_t decisions = std::ranges::count_if(opening, is_decision);
    const auto fits = [](const auto& times, std::size_t count) { return times.empty() || times.size() == count; };
    return fits(timing.decisions, decisions) && fits(timing.left, decisions + moves.size()) &&
           fits(timing.left_at_end, 2);
}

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
    record.timing = game.timing;
    if (game.result) record.result = Result{game.result->winner, *game.result->reason.known(), game.result->line};
    return record;
}

std::optional<record::Record> to_record_with_levels(const ArchivedGame& game) {
    auto record = to_record(game);
    if (record) {
        record->black = name_with_level(game.black);
        record->white = name_with_level(game.white);
    }
    return record;
}

std::string name_with_level(const Participant& player) {
    return player.level ? player.name + " (level " + std::to_string(*player.level) + ')' : player.name;
}

std::vector<Duration> times_left_after(const ArchivedGame& game, std::size_t moves) {
    if (moves == game.moves.size() && !game.timing.left_at_end.empty()) return game.timing.left_at_end;
    if (!game.settings.clock || game.timing.left.empty()) return {};
    std::vector left(2, game.settings.clock->initial);
    for (std::size_t turn = 0, made = 0; made < moves && turn < game.timing.left.size(); ++turn) {
        const bool is_in_opening = turn < game.opening.size();
        const Color by = is_in_opening ? game.opening[turn].by : color_of_move(made);
        left[by == Color::black ? 0 : 1] = game.timing.left[turn];
        if (!is_in_opening || std::holds_alternative<action::Move>(game.opening[turn].deed)) ++made;
    }
    return left;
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
    game.timing = record.timing;
    if (record.result) game.result = state_of(*record.result);
    return game;
}

}  // namespace gomoku::proto
