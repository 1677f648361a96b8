#include "common/tournament/trf_lines.hpp"

#include <algorithm>

#include "common/record/text.hpp"

namespace gomoku::tournament {
namespace {

constexpr std::size_t most_trf_rounds = 2 * (std::size_t{most_round_robin_entrants} - 1);
constexpr std::size_t longest_trf_line = 16'000;

std::optional<TrfNote> add_player(std::string_view text, int line, TrfLines& lines) {
    auto reading = read_player_line(text);
    if (const auto* const cause = std::get_if<std::string>(&reading)) return TrfNote{line, *cause};
    auto& player = std::get<TrfPlayer>(reading);
    if (player.sheet.size() > most_trf_rounds) return TrfNote{line, "there are too many rounds"};
    if (lines.players.size() == most_entrants)
        return TrfNote{line, "there are more than " + std::to_string(most_entrants) + " players"};
    const int number = player.start_number;
    const auto [listed, is_new] = lines.players.try_emplace(number, TrfLines::Player{std::move(player), line});
    if (is_new) return std::nullopt;
    return TrfNote{
        line, "start number " + std::to_string(number) + " is also in line " + std::to_string(listed->second.line)};
}

std::optional<TrfNote> add_trf_line(std::string_view text, int line, TrfLines& lines) {
    if (text.size() > longest_trf_line) return TrfNote{line, "the line is too long"};
    std::string_view rest = text;
    const std::string code = record::lower_case(record::take_word(rest));
    if (code == "001") return add_player(text, line, lines);
    const std::string value(record::trim(record::printable(rest)));
    if (code == "012") lines.heading.name = value;
    if (code == "042") lines.heading.start_date = value;
    if (code == "052") lines.heading.end_date = value;
    if (code == "102") lines.heading.arbiter = value;
    if (code == "122") lines.heading.time_control = value;
    if (code == "062") lines.player_count = {line, value};
    if (code == "092") lines.type = {line, record::lower_case(value)};
    if (code == "xxr" || code == "142") lines.rounds = {line, value};
    if (code == "xxz") lines.withdrawals.push_back({line, value});
    return std::nullopt;
}

}  // namespace

std::variant<TrfLines, TrfNote> read_trf_lines(std::string_view utf8) {
    TrfLines lines;
    for (int line = 1; !utf8.empty(); ++line) {
        const std::string_view text = record::take_while(utf8, [](char c) { return c != '\r' && c != '\n'; });
        utf8.remove_prefix(utf8.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, utf8.size()));
        if (auto error = add_trf_line(record::trim(text), line, lines)) return *std::move(error);
    }
    if (lines.players.empty()) return TrfNote{0, "there are no players: no line starts with 001"};

    std::size_t rounds = 0;
    for (const auto& [number, listed] : lines.players) rounds = std::max(rounds, listed.player.sheet.size());
    for (int entrant = 1; auto& [number, listed] : lines.players) {
        listed.entrant = entrant++;
        listed.player.sheet.resize(rounds);
        listed.player.states_opener.resize(rounds);
    }
    return lines;
}

}  // namespace gomoku::tournament
