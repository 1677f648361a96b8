#include "common/tournament/pairing.hpp"

#include <algorithm>
#include <optional>

#include "common/tournament/systems.hpp"

namespace gomoku::tournament {
namespace {

std::optional<Refusal> why_no_round_is_due(const Table& table) {
    if (status(table) == Status::finished) return Refusal{Refusal::finished};
    if (!is_complete(table)) return Refusal{Refusal::result_missing};
    if (table.system == System::arena && !table.rounds.empty()) return Refusal{Refusal::finished};
    return std::nullopt;
}

std::optional<Refusal> check_each_is_named_once(const Table& table, const Round& round) {
    std::vector<int> named;
    for (const Board& board : round.boards) named.insert(named.end(), {board.opener, board.other});
    for (const Bye& bye : round.byes) named.push_back(bye.entrant);

    std::vector<bool> is_named(table.entrants.size() + 1);
    for (const int entrant : named) {
        if (entrant < 1 || entrant > std::ssize(table.entrants)) return Refusal{Refusal::unknown_entrant, entrant};
        if (is_named[entrant]) return Refusal{Refusal::entrant_twice, entrant};
        is_named[entrant] = true;
    }
    return std::nullopt;
}

void add_zero_byes(const std::vector<int>& entrants, std::size_t entrant_count, Round& round) {
    std::vector<bool> is_placed(entrant_count + 1);
    for (const Board& board : round.boards) is_placed[board.opener] = is_placed[board.other] = true;
    for (const Bye& bye : round.byes) is_placed[bye.entrant] = true;
    for (const int entrant : entrants) {
        if (!is_placed[entrant]) round.byes.push_back({entrant, ByeKind::zero});
    }
    std::ranges::sort(round.byes, {}, &Bye::entrant);
}

std::variant<Round, Refusal> pair_swiss_with_byes(const Table& table, const Presence& is_present,
                                                  const std::vector<Bye>& requested) {
    auto pairing = pair_swiss(table, is_present);
    if (Round* round = std::get_if<Round>(&pairing)) {
        for (const Bye& bye : requested) {
            if (!table.entrants[bye.entrant - 1].withdrawn) round->byes.push_back(bye);
        }
        add_zero_byes(seeding(table), table.entrants.size(), *round);
    }
    return pairing;
}

Round open_arena(const Table& table, const Presence& is_present) {
    std::vector<int> waiting = seeding(table);
    std::erase_if(waiting, [&](int entrant) { return !is_present[entrant]; });
    return {pair_arena(table, waiting)};
}

}  // namespace

std::variant<Round, Refusal> pair_next_round(const Table& table, const std::vector<Bye>& requested) {
    if (const auto refusal = why_no_round_is_due(table)) return *refusal;
    if (const auto refusal = check_each_is_named_once(table, {.byes = requested})) return *refusal;

    Presence is_present = not_withdrawn(table);
    for (const Bye& bye : requested) is_present[bye.entrant] = false;
    switch (table.system) {
        case System::swiss: return pair_swiss_with_byes(table, is_present, requested);
        case System::round_robin: return pair_round_robin(table, is_present);
        case System::knockout: return pair_knockout(table, is_present);
        case System::arena: break;
    }
    return open_arena(table, is_present);
}

std::variant<Round, Refusal> arrange_round(const Table& table, const std::vector<std::pair<int, int>>& pairs,
                                           const std::vector<Bye>& byes) {
    if (const auto refusal = why_no_round_is_due(table)) return *refusal;
    if (pairs.empty()) return Refusal{Refusal::too_few_entrants};

    Round round{.byes = byes};
    for (const auto& [opener, other] : pairs) round.boards.push_back({opener, other});
    if (const auto refusal = check_each_is_named_once(table, round)) return *refusal;
    for (const Board& board : round.boards) {
        for (const int entrant : {board.opener, board.other}) {
            if (table.entrants[entrant - 1].withdrawn) return Refusal{Refusal::entrant_withdrawn, entrant};
        }
    }
    if (table.system == System::arena) return Round{round.boards};
    // Outside a Swiss, a bye in the first round would make a starter of somebody who withdrew before it.
    add_zero_byes(table.system == System::swiss ? seeding(table) : starters(table), table.entrants.size(), round);
    return round;
}

}  // namespace gomoku::tournament
