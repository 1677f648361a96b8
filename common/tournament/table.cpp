#include "common/tournament/table.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>

#include "common/tournament/bracket.hpp"

namespace gomoku::tournament {
namespace {

int round_robin_rounds(const Table& table) {
    const auto count = static_cast<int>(starters(table).size());
    if (count < 2) return 0;
    return (count + count % 2 - 1) * (table.is_double ? 2 : 1);
}

int knockout_rounds(const Table& table) {
    const auto left = static_cast<unsigned>(std::ranges::count_if(bracket(table), &Tie::has_survivor));
    return static_cast<int>(table.rounds.size() + (left < 2 ? 0 : std::bit_width(left - 1)));
}

}  // namespace

Status status(const Table& table) {
    if (table.is_closed) return Status::finished;
    if (table.rounds.empty()) return Status::open;
    const bool is_over =
        table.system != System::arena && std::ssize(table.rounds) >= total_rounds(table) && is_complete(table);
    return is_over ? Status::finished : Status::running;
}

int total_rounds(const Table& table) {
    switch (table.system) {
        case System::swiss: return table.planned_rounds;
        case System::round_robin: return round_robin_rounds(table);
        case System::knockout: return knockout_rounds(table);
        case System::arena: break;
    }
    return 0;
}

bool is_complete(const Round& round) {
    const std::vector<int> needless = needless_deciders(round);
    for (int number = 1; const Board& board : round.boards) {
        if (!board.result && !std::ranges::binary_search(needless, number)) return false;
        ++number;
    }
    return true;
}

bool is_complete(const Table& table) {
    if (!std::ranges::all_of(table.rounds, [](const Round& round) { return is_complete(round); })) return false;
    if (table.system != System::knockout || table.rounds.empty()) return true;
    return std::ranges::all_of(ties_of(table.rounds.back()), &Tie::is_decided);
}

std::vector<int> needless_deciders(const Round& round) {
    std::vector<int> numbers;
    if (std::ranges::none_of(round.boards, &Board::is_decider)) return numbers;
    for (const Tie& tie : ties_of(round)) numbers.insert(numbers.end(), tie.needless.begin(), tie.needless.end());
    std::ranges::sort(numbers);
    return numbers;
}

bool takes_entries(const Table& table) {
    const int room = table.system == System::round_robin ? most_round_robin_entrants : most_entrants;
    if (std::ssize(table.entrants) >= room) return false;
    const bool has_fixed_field = table.system == System::round_robin || table.system == System::knockout;
    return has_fixed_field ? status(table) == Status::open : status(table) != Status::finished;
}

std::vector<int> seeding(const Table& table) {
    std::vector<int> numbers(table.entrants.size());
    std::iota(numbers.begin(), numbers.end(), 1);
    const auto strength = [&](int number) { return std::pair(table.entrants[number - 1].rating, -number); };
    std::ranges::sort(numbers, std::greater(), strength);
    return numbers;
}

std::vector<int> starters(const Table& table) {
    std::vector<int> numbers = seeding(table);
    if (table.rounds.empty()) {
        std::erase_if(numbers, [&](int number) { return table.entrants[number - 1].withdrawn; });
        return numbers;
    }
    std::vector<bool> has_started(table.entrants.size() + 1);
    for (const Board& board : table.rounds.front().boards) has_started[board.opener] = has_started[board.other] = true;
    for (const Bye& bye : table.rounds.front().byes) has_started[bye.entrant] = true;
    std::erase_if(numbers, [&](int number) { return !has_started[number]; });
    return numbers;
}

std::vector<Tiebreak> default_tiebreaks(System system) {
    using enum Tiebreak;
    switch (system) {
        case System::swiss: return {buchholz_cut1, buchholz, sonneborn_berger, mutual};
        case System::round_robin: return {mutual, sonneborn_berger, wins};
        case System::arena: return {wins};
        case System::knockout: break;
    }
    return {};
}

}  // namespace gomoku::tournament
