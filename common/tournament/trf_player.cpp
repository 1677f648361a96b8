#include "common/tournament/trf_player.hpp"

#include <algorithm>

#include "common/numbers.hpp"
#include "common/record/text.hpp"

namespace gomoku::tournament {
namespace {

/// Counted from 0.
struct Columns {
    std::size_t start = 0;
    std::size_t width = 0;

    constexpr std::size_t end() const { return start + width; }
};

constexpr Columns number_columns{4, 4};
constexpr Columns name_columns{14, 33};

// These count from the end of the name.
constexpr Columns rating_columns{1, 4};
constexpr Columns points_columns{33, 4};
constexpr Columns rank_columns{38, 4};
constexpr std::size_t rounds_start = 42;
constexpr std::size_t round_width = 10;

// These count from the start of a round.
constexpr Columns opponent_columns{2, 4};
constexpr Columns colour_columns{7, 1};
constexpr Columns result_columns{9, 1};

constexpr int highest_rating = 9999;

std::string_view from(std::string_view text, std::size_t start) {
    return text.substr(std::min(start, text.size()));
}

bool is_inside_character(std::string_view utf8, std::size_t offset) {
    return record::first_bytes(utf8, offset).size() < std::min(offset, utf8.size());
}

/// Where the first `count` characters end, as if blanks followed the text.
std::size_t end_of_characters(std::string_view utf8, std::size_t count) {
    std::size_t end = 0;
    for (; count > 0; --count) {
        ++end;
        while (is_inside_character(utf8, end)) ++end;
    }
    return end;
}

/// Aligned to the right. Precondition: the line does not reach the columns yet, and the text fits.
void put(std::string& line, Columns columns, std::string_view text) {
    line.resize(columns.end() - text.size(), ' ');
    line += text;
}

std::string points_text(int score) {
    const std::string whole = std::to_string(score / 2);
    return whole.size() + 2 > points_columns.width ? whole : whole + (score % 2 == 0 ? ".0" : ".5");
}

std::string round_text(const Entry& entry) {
    std::string text;
    if (entry.mark != Mark::absent) {
        const char* const colour = entry.opens ? "w" : "b";
        put(text, opponent_columns, entry.opponent == 0 ? "0000" : std::to_string(entry.opponent));
        put(text, colour_columns, entry.opponent == 0 ? "-" : colour);
        put(text, result_columns, std::string(1, letter_of(entry.mark)));
    }
    text.resize(round_width, ' ');
    return text;
}

/// Trimmed. Nothing unless blanks stand on both sides, which is what shows that a line has slipped.
std::optional<std::string_view> field(std::string_view text, Columns columns) {
    const auto is_blank = [text](std::size_t index) { return index >= text.size() || text[index] == ' '; };
    if (!is_blank(columns.start - 1) || !is_blank(columns.end())) return std::nullopt;
    return record::trim(from(text, columns.start).substr(0, columns.width));
}

/// 0 if it is blank.
std::optional<int> number_field(std::string_view text, Columns columns) {
    const auto digits = field(text, columns);
    if (!digits || digits->starts_with('-')) return std::nullopt;
    return digits->empty() ? 0 : parse_number<int>(*digits);
}

std::optional<Mark> game_mark(std::string_view letter) {
    if (letter.empty() || letter == "*") return Mark::pending;
    if (letter == "1" || letter == "w") return Mark::win;
    if (letter == "=" || letter == "d") return Mark::draw;
    if (letter == "0" || letter == "l") return Mark::loss;
    if (letter == "+") return Mark::forfeit_win;
    if (letter == "-") return Mark::forfeit_loss;
    return std::nullopt;
}

/// Older programs write a bye as a result against nobody.
std::optional<Mark> bye_mark(std::string_view letter) {
    if (letter == "u" || letter == "+") return Mark::pairing_bye;
    if (letter == "f" || letter == "1") return Mark::full_bye;
    if (letter == "h" || letter == "=") return Mark::half_bye;
    if (letter == "z" || letter == "0" || letter == "-" || letter.empty()) return Mark::zero_bye;
    return std::nullopt;
}

bool read_round(std::string_view text, TrfPlayer& player) {
    const std::string lower = record::lower_case(text);
    const auto opponent = number_field(lower, opponent_columns);
    const auto colour = field(lower, colour_columns);
    const auto letter = field(lower, result_columns);
    if (!opponent || !colour || !letter || lower.front() != ' ') return false;
    const bool states_opener = colour == "w" || colour == "b";
    if (!states_opener && !colour->empty() && colour != "-") return false;
    const auto mark = *opponent == 0 ? bye_mark(*letter) : game_mark(*letter);
    if (!mark) return false;
    player.sheet.push_back({record::trim(text).empty() ? Mark::absent : *mark, *opponent, colour == "w"});
    player.states_opener.push_back(states_opener);
    return true;
}

bool read_points(std::string_view rest, TrfPlayer& player) {
    const auto text = field(rest, points_columns);
    if (!text) return false;
    if (text->empty()) return true;
    const std::size_t point = std::min(text->find_first_of(".,"), text->size());
    const auto whole = parse_number<int>(text->substr(0, point));
    const std::string_view fraction = from(*text, point + 1);
    if (!whole || !std::ranges::all_of(fraction, record::is_digit)) return false;
    if (fraction.find_first_not_of('0') == std::string_view::npos) player.score = 2 * *whole;
    if (fraction == "5" || fraction == "50") player.score = 2 * *whole + 1;
    return true;
}

std::variant<TrfPlayer, std::string> read_with_name_ending_at(std::string_view line, std::size_t name_end) {
    TrfPlayer player;
    const std::string_view rest = from(line, name_end);
    player.name = record::trim(record::printable(from(line.substr(0, name_end), name_columns.start)));
    if (player.name.empty()) return "there is no name in columns 15 to 47";

    const auto rating = number_field(rest, rating_columns);
    if (!rating) return "columns 49 to 52 must hold the rating, with a blank on each side";
    if (*rating > 0) player.rating = rating;
    if (!read_points(rest, player)) return "columns 81 to 84 must hold the points, with a blank on each side";
    if (!number_field(rest, rank_columns)) return "columns 86 to 89 must hold the rank, with a blank on each side";

    for (std::string_view rounds = from(rest, rounds_start); !rounds.empty(); rounds = from(rounds, round_width)) {
        if (!read_round(rounds.substr(0, round_width), player)) {
            return "round " + std::to_string(player.sheet.size() + 1) + " has " +
                   record::excerpt(rounds.substr(0, end_of_characters(rounds, round_width))) +
                   R"(, where the like of "    12 w 1" or "  0000 - H" belongs)";
        }
    }
    return player;
}

/// A reading with the wrong columns finds blanks where the right one finds numbers.
int evidence(const std::variant<TrfPlayer, std::string>& reading) {
    const TrfPlayer* const player = std::get_if<TrfPlayer>(&reading);
    if (player == nullptr) return 0;
    return 1 + (player->rating ? 1 : 0) + (player->score ? 2 : 0);
}

}  // namespace

std::string write_player_line(const TrfPlayer& player, int rank) {
    std::string line = "001";
    put(line, number_columns, std::to_string(player.start_number));
    line.resize(name_columns.start, ' ');
    std::string name(record::trim(record::printable(player.name)));
    name.resize(end_of_characters(name, name_columns.width), ' ');

    std::string rest;
    if (player.rating) put(rest, rating_columns, std::to_string(std::clamp(*player.rating, 0, highest_rating)));
    if (player.score) put(rest, points_columns, points_text(*player.score));
    put(rest, rank_columns, std::to_string(rank));
    for (const Entry& entry : player.sheet) rest += round_text(entry);
    return line + name + rest;
}

std::variant<TrfPlayer, std::string> read_player_line(std::string_view line) {
    if (line.find('\t') != std::string_view::npos) return "there is a tab, but columns must be filled with blanks";
    const auto start_number = number_field(line, number_columns);
    if (start_number.value_or(0) == 0) return "columns 5 to 8 must hold the start number, with a blank on each side";

    const std::size_t by_characters = end_of_characters(line, name_columns.end());
    auto best = read_with_name_ending_at(line, by_characters);
    for (std::size_t name_end = name_columns.end(); name_end < by_characters; ++name_end) {
        if (is_inside_character(line, name_end)) continue;
        auto reading = read_with_name_ending_at(line, name_end);
        if (evidence(reading) > evidence(best)) best = std::move(reading);
    }
    if (TrfPlayer* const player = std::get_if<TrfPlayer>(&best)) player->start_number = *start_number;
    return best;
}

}  // namespace gomoku::tournament
