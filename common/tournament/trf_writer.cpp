#include <algorithm>

#include "common/record/text.hpp"
#include "common/tournament/standings.hpp"
#include "common/tournament/trf.hpp"
#include "common/tournament/trf_player.hpp"

namespace gomoku::tournament {
namespace {

/// Rounds in which nobody has two games. Each game goes into the first that follows both entrants' earlier ones.
std::vector<Round> spread_rounds(const Table& table) {
    std::vector<Round> spread;
    for (const Round& round : table.rounds) {
        std::vector<std::size_t> next_free(table.entrants.size() + 1, spread.size());
        spread.push_back({.byes = round.byes});
        const std::vector<int> needless = needless_deciders(round);
        for (int number = 1; const Board& board : round.boards) {
            if (std::ranges::binary_search(needless, number++)) continue;
            const std::size_t index = std::max(next_free[board.opener], next_free[board.other]);
            if (index == spread.size()) spread.emplace_back();
            spread[index].boards.push_back({board.opener, board.other, board.result});
            next_free[board.opener] = next_free[board.other] = index + 1;
        }
    }
    return spread;
}

std::string_view type_of(const Table& table) {
    switch (table.system) {
        case System::swiss: return "Individual: Swiss-System";
        case System::round_robin: return table.is_double ? "Individual: Double Round Robin" : "Individual: Round Robin";
        case System::knockout: return "Individual: Knockout";
        case System::arena: break;
    }
    return "Individual: Arena";
}

void add_line(std::string& trf, std::string_view code, std::string_view text) {
    const std::string plain(record::trim(record::printable(text)));
    if (!plain.empty()) trf.append(code).append(" ").append(plain).append("\r\n");
}

}  // namespace

std::string write_trf(const Table& table, const Heading& heading) {
    std::string trf;
    add_line(trf, "012", heading.name);
    add_line(trf, "042", heading.start_date);
    add_line(trf, "052", heading.end_date);
    add_line(trf, "062", std::to_string(table.entrants.size()));
    add_line(trf, "092", type_of(table));
    add_line(trf, "102", heading.arbiter);
    add_line(trf, "122", heading.time_control);

    const std::vector<Round> rounds = spread_rounds(table);
    const int round_count = std::max(table.is_closed ? 0 : total_rounds(table), static_cast<int>(rounds.size()));
    if (round_count > 0) add_line(trf, "XXR", std::to_string(round_count));

    std::vector<Standing> rows = standings(table);
    std::ranges::sort(rows, {}, &Standing::entrant);
    const std::vector<Sheet> sheets = sheets_by_round(rounds, table.entrants.size());
    std::string withdrawn;
    for (const Standing& row : rows) {
        const Entrant& entrant = table.entrants[row.entrant - 1];
        TrfPlayer player{row.entrant, entrant.name, entrant.rating, score_of(sheets[row.entrant]), sheets[row.entrant]};
        // In a round robin, only a blank tells somebody who never started from the odd one out.
        for (Entry& entry : player.sheet) {
            if (entry.mark == Mark::absent && table.system != System::round_robin) entry.mark = Mark::zero_bye;
        }
        trf += write_player_line(player, row.rank) + "\r\n";
        if (entrant.withdrawn) withdrawn += ' ' + std::to_string(row.entrant);
    }
    add_line(trf, "XXZ", withdrawn);
    return trf;
}

}  // namespace gomoku::tournament
