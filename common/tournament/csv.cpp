#include "common/tournament/csv.hpp"

#include <algorithm>
#include <array>

#include "common/record/text.hpp"
#include "common/tournament/sheet.hpp"
#include "common/tournament/standings.hpp"

namespace gomoku::tournament {
namespace {

bool starts_formula(std::string_view text) {
    static constexpr auto signs = std::to_array<std::string_view>({"=", "+", "-", "@", "＝", "＋", "－", "＠"});
    record::take_while(text, [](char c) { return c == ' ' || c == '"'; });
    return std::ranges::any_of(signs, [&](std::string_view sign) { return text.starts_with(sign); });
}

/// In many countries a spreadsheet starts a new cell after a semicolon, whatever the quotes say.
std::string text_cell(std::string_view text) {
    const std::string plain = record::printable(text);
    std::string cell;
    for (std::size_t index = 0; index < plain.size(); ++index) {
        const bool may_start_cell = index == 0 || plain[index - 1] == ';';
        if (may_start_cell && starts_formula(std::string_view(plain).substr(index))) cell += '\'';
        cell.append(plain[index] == '"' ? 2 : 1, plain[index]);
    }
    return cell.find_first_of(",;\"") == std::string::npos ? cell : '"' + cell + '"';
}

/// Precondition: it is a multiple of a quarter, and not negative.
std::string number_cell(double number) {
    static constexpr auto fractions = std::to_array<const char*>({"", ".25", ".5", ".75"});
    const auto quarters = static_cast<std::size_t>(number * 4);
    return std::to_string(quarters / 4) + fractions[quarters % 4];
}

/// By the entrant's number. Deciders and an arena's games share their round's cell.
std::vector<std::string> game_cells(const Round& round, std::size_t entrant_count) {
    std::vector<std::string> cells(entrant_count + 1);
    for (const Board& board : round.boards) {
        for (const int entrant : {board.opener, board.other}) {
            const Entry entry = entry_of(board, entrant);
            std::string& cell = cells[entrant];
            if (!cell.empty()) cell += ' ';
            cell += std::to_string(entry.opponent) + (entry.opens ? 'w' : 'b');
            if (board.result) cell += letter_of(entry.mark);
        }
    }
    for (const Bye& bye : round.byes) cells[bye.entrant] = "bye " + number_cell(entry_of(bye).score() / 2.0);
    return cells;
}

}  // namespace

std::string write_csv(const Table& table) {
    std::string csv(record::byte_order_mark);
    csv += "rank,number,name,rating,points";
    for (const Tiebreak tiebreak : table.tiebreaks) csv.append(",").append(name_of(tiebreak));
    std::vector<std::vector<std::string>> rounds;
    for (const Round& round : table.rounds) {
        rounds.push_back(game_cells(round, table.entrants.size()));
        csv += ",round_" + std::to_string(rounds.size());
    }
    csv += "\r\n";

    for (const Standing& standing : standings(table)) {
        const Entrant& entrant = table.entrants[standing.entrant - 1];
        const auto add = [&csv](const std::string& cell) { csv.append(",").append(cell); };
        csv += std::to_string(standing.rank);
        add(std::to_string(standing.entrant));
        add(text_cell(entrant.name));
        add(entrant.rating ? std::to_string(*entrant.rating) : "");
        add(number_cell(standing.points));
        for (const double value : standing.tiebreaks) add(number_cell(value));
        for (const auto& cells : rounds) add(cells[standing.entrant]);
        csv += "\r\n";
    }
    return csv;
}

}  // namespace gomoku::tournament
