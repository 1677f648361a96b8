#include <algorithm>
#include <bit>

#include "common/numbers.hpp"
#include "common/record/text.hpp"
#include "common/tournament/trf.hpp"
#include "common/tournament/trf_lines.hpp"

namespace gomoku::tournament {
namespace {

using Fault = std::optional<TrfNote>;

Fault read_entrants(const TrfLines& lines, Table& table) {
    for (const auto& [number, listed] : lines.players)
        table.entrants.push_back({listed.player.name, listed.player.rating});
    for (const TrfNote& withdrawal : lines.withdrawals) {
        for (std::string_view rest = withdrawal.text; !rest.empty();) {
            const std::string_view word = record::take_word(rest);
            const auto listed = lines.players.find(parse_number<int>(word).value_or(0));
            if (listed == lines.players.end())
                return TrfNote{withdrawal.line, record::excerpt(word) + " is nobody's start number"};
            table.entrants[listed->second.entrant - 1].withdrawn = true;
        }
    }
    return std::nullopt;
}

/// Gives the board the result that both entries tell of, if they tell of the same.
bool agree_on_result(Board& board, Mark openers, Mark others) {
    const auto fits = [&] {
        return entry_of(board, board.opener).mark == openers && entry_of(board, board.other).mark == others;
    };
    if (fits()) return true;
    for (const auto& outcome : names<Outcome>) {
        board.result = outcome.value;
        if (fits()) return true;
    }
    return false;
}

/// The game is checked from both sides, and added from the opener's.
Fault read_game(const TrfLines& lines, const TrfLines::Player& listed, std::size_t index, Round& round) {
    const Entry& mine = listed.player.sheet[index];
    const auto fault = [&](const std::string& cause) {
        return TrfNote{listed.line, "in round " + std::to_string(index + 1) + ", the opponent " +
                                        std::to_string(mine.opponent) + ' ' + cause};
    };
    const auto found = lines.players.find(mine.opponent);
    if (found == lines.players.end()) return fault("has no line");
    const TrfLines::Player& opponent = found->second;
    if (opponent.entrant == listed.entrant) return fault("is the same player");

    const Entry& theirs = opponent.player.sheet[index];
    const std::string there = " in line " + std::to_string(opponent.line);
    if (theirs.opponent != listed.player.start_number) return fault("is not paired with this player" + there);
    const bool states_mine = listed.player.states_opener[index];
    const bool states_theirs = opponent.player.states_opener[index];
    if (states_mine && states_theirs && mine.opens == theirs.opens) return fault("has the same colour" + there);

    bool opens = listed.entrant < opponent.entrant;
    if (states_mine || states_theirs) opens = states_mine ? mine.opens : !theirs.opens;
    if (!opens) return std::nullopt;
    Board board{listed.entrant, opponent.entrant};
    if (!agree_on_result(board, mine.mark, theirs.mark))
        return fault("has a result that does not fit this one" + there);
    round.boards.push_back(board);
    return std::nullopt;
}

Fault read_rounds(const TrfLines& lines, Table& table) {
    table.rounds.resize(lines.players.begin()->second.player.sheet.size());
    for (const auto& [number, listed] : lines.players) {
        for (std::size_t index = 0; index < table.rounds.size(); ++index) {
            const Entry& entry = listed.player.sheet[index];
            if (entry.opponent != 0) {
                if (Fault fault = read_game(lines, listed, index, table.rounds[index])) return fault;
            }
            for (const auto& kind : names<ByeKind>) {
                const Bye bye{listed.entrant, kind.value};
                if (entry_of(bye).mark == entry.mark) table.rounds[index].byes.push_back(bye);
            }
        }
    }
    return std::nullopt;
}

/// Rounds at the end that have no games are not paired yet.
void take_requested_byes(TrfReading& reading) {
    std::vector<Round>& rounds = reading.table.rounds;
    while (!rounds.empty() && rounds.back().boards.empty()) {
        if (!reading.requested_byes.empty()) {
            reading.warnings.push_back(
                {0, "the byes entered in advance for round " + std::to_string(rounds.size() + 1) + " are left out"});
        }
        reading.requested_byes = std::move(rounds.back().byes);
        // Some programs fill the rounds to come with empty entries.
        const auto zeros = std::ranges::count(reading.requested_byes, ByeKind::zero, &Bye::kind);
        if (zeros == std::ssize(reading.table.entrants)) reading.requested_byes.clear();
        rounds.pop_back();
    }
}

Fault set_up_swiss(const TrfLines& lines, int stated_rounds, TrfReading& reading) {
    Table& table = reading.table;
    const int shown_rounds = static_cast<int>(table.rounds.size()) + (reading.requested_byes.empty() ? 0 : 1);
    table.planned_rounds = reading.states_rounds ? stated_rounds : shown_rounds;
    if (!reading.states_rounds) {
        if (table.rounds.empty())
            table.planned_rounds = std::max(1, static_cast<int>(std::bit_width(table.entrants.size() - 1)));
        reading.warnings.push_back({0, "no line XXR gives the number of rounds, so it is taken to be " +
                                           std::to_string(table.planned_rounds)});
    }
    if (table.planned_rounds <= most_rounds) return std::nullopt;
    return TrfNote{lines.rounds.line, "a Swiss has " + std::to_string(most_rounds) + " rounds at most"};
}

Fault set_up_round_robin(const TrfLines& lines, int stated_rounds, Table& table) {
    if (table.entrants.size() > most_round_robin_entrants) {
        return TrfNote{lines.type.line,
                       "a round robin has " + std::to_string(most_round_robin_entrants) + " players at most"};
    }
    table.system = System::round_robin;
    // Some programs leave the odd one out's round blank.
    for (const auto& [number, listed] : lines.players) {
        const bool has_withdrawn = table.entrants[listed.entrant - 1].withdrawn;
        if (!table.rounds.empty() && !has_withdrawn && listed.player.sheet.front().mark == Mark::absent)
            table.rounds.front().byes.push_back({listed.entrant, ByeKind::zero});
    }
    const int rounds = std::max(stated_rounds, static_cast<int>(table.rounds.size()));
    table.is_double = lines.type.text.find("double") != std::string::npos || rounds > total_rounds(table);
    return std::nullopt;
}

Fault set_up_system(const TrfLines& lines, TrfReading& reading) {
    const auto is_type = [&](std::string_view word) { return lines.type.text.find(word) != std::string::npos; };
    if (is_type("knock") || is_type("arena") || is_type("team"))
        return TrfNote{lines.type.line, "only a Swiss or a round robin of single players can be read"};

    reading.states_rounds = !lines.rounds.text.empty();
    const int stated_rounds = parse_number<int>(lines.rounds.text).value_or(0);
    const int least_rounds = std::max(1, static_cast<int>(reading.table.rounds.size()));
    if (reading.states_rounds && stated_rounds < least_rounds) {
        return TrfNote{lines.rounds.line, "the number of rounds must be " + std::to_string(least_rounds) +
                                              " or more, not " + record::excerpt(lines.rounds.text)};
    }
    return is_type("robin") ? set_up_round_robin(lines, stated_rounds, reading.table)
                            : set_up_swiss(lines, stated_rounds, reading);
}

/// The sums that a file states can show that it was cut short, or is scored in another way.
void check_sums(const TrfLines& lines, TrfReading& reading) {
    const auto stated_count = parse_number<std::size_t>(lines.player_count.text);
    if (stated_count.value_or(0) > lines.players.size()) {
        reading.warnings.push_back({lines.player_count.line, "only " + std::to_string(lines.players.size()) + " of " +
                                                                 lines.player_count.text + " players have a line"});
    }
    for (const auto& [number, listed] : lines.players) {
        const TrfPlayer& player = listed.player;
        const Sheet paired(player.sheet.begin(), player.sheet.begin() + std::ssize(reading.table.rounds));
        if (!player.score || player.score == score_of(paired) || player.score == score_of(player.sheet)) continue;
        reading.warnings.push_back(
            {listed.line,
             "the points are not the sum of the results, which count with 1 for a win and 0.5 for a draw"});
        return;
    }
}

}  // namespace

std::variant<TrfReading, TrfNote> read_trf(std::string_view utf8) {
    const auto lines_or_error = read_trf_lines(utf8);
    if (const auto* const error = std::get_if<TrfNote>(&lines_or_error)) return *error;
    const auto& lines = std::get<TrfLines>(lines_or_error);

    TrfReading reading;
    reading.heading = lines.heading;
    if (const Fault fault = read_entrants(lines, reading.table)) return *fault;
    if (const Fault fault = read_rounds(lines, reading.table)) return *fault;
    take_requested_byes(reading);
    if (const Fault fault = set_up_system(lines, reading)) return *fault;
    reading.table.tiebreaks = default_tiebreaks(reading.table.system);
    check_sums(lines, reading);
    return reading;
}

}  // namespace gomoku::tournament
