#include "server/app/games_csv.hpp"

#include <algorithm>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "common/record/move_list.hpp"
#include "common/record/text.hpp"

namespace gomoku::server {
namespace {

/// A spreadsheet would take it for a formula, a number, a date or a truth value.
bool looks_like_a_value(std::string_view text) {
    constexpr auto wide_signs = std::to_array<std::string_view>({"＝", "＋", "－", "＠"});
    constexpr std::string_view months = "jan feb mar apr may jun jul aug sep oct nov dec";
    if (text.empty()) return false;
    const std::string lower = record::lower_case(text);
    const bool is_ascii = static_cast<unsigned char>(text.front()) < 0x80;
    const bool may_be_a_date =
        lower.size() > 3 && months.find(lower.substr(0, 3)) % 4 == 0 && record::is_digit(text.back());
    return (is_ascii && !record::is_letter(text.front())) || lower == "true" || lower == "false" || may_be_a_date ||
           std::ranges::any_of(wide_signs, [text](std::string_view sign) { return text.starts_with(sign); });
}

std::string name_cell(const proto::Participant& player) {
    const std::string name = name_with_level(player);
    std::string cell = looks_like_a_value(name) ? "\"'" : "\"";
    for (const char c : name) cell.append(c == '"' ? 2 : 1, c);
    return cell + '"';
}

std::string time_cell(WallTime time) {
    return fmt::format("{:%F %T}",
                       fmt::gmtime(std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count()));
}

std::string score_cell(const Result& result) {
    if (result.winner) return result.winner == Color::black ? "1" : "0";
    return result.reason == Reason::aborted ? "" : "0.5";
}

std::string clock_cells(const std::optional<TimeControl>& clock) {
    if (!clock) return ",,";
    const std::string per_turn = clock->per_turn ? std::to_string(clock->per_turn->count()) : "";
    return fmt::format("{},{},{}", clock->initial.count(), clock->increment.count(), per_turn);
}

}  // namespace

std::string csv_header() {
    return std::string(record::byte_order_mark) +
           "id,began_utc,ended_utc,black,white,black_id,white_id,winner,black_score,reason,rule,size,opening,"
           "initial_ms,increment_ms,move_ms,listed,move_count,moves\r\n";
}

bool has_the_cells_of_a_row(std::string_view line) {
    std::ptrdiff_t separators = 0;
    bool is_quoted = false;
    for (const char c : line) {
        if (c == '"') is_quoted = !is_quoted;
        if (c == ',' && !is_quoted) ++separators;
    }
    return separators == std::ranges::count(csv_header(), ',');
}

std::string csv_row(const proto::ArchivedGame& game) {
    const record::Record played = to_record(game).value();
    const Result& result = played.result.value();
    const Rules& rules = played.rules;
    const std::vector<std::string> cells{game.id,
                                         time_cell(game.began.value()),
                                         time_cell(game.ended.value()),
                                         name_cell(game.black),
                                         name_cell(game.white),
                                         game.black.id,
                                         game.white.id,
                                         std::string(result.winner ? name_of(*result.winner) : ""),
                                         score_cell(result),
                                         std::string(name_of(result.reason)),
                                         std::string(name_of(rules.rule)),
                                         std::to_string(rules.size),
                                         std::string(name_of(rules.opening)),
                                         clock_cells(rules.clock),
                                         game.settings.is_public && !game.locked ? "yes" : "no",
                                         std::to_string(game.moves.size()),
                                         record::join_moves(game.moves)};
    return fmt::format("{}\r\n", fmt::join(cells, ","));
}

}  // namespace gomoku::server
