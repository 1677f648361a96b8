#include "common/record/bdt.hpp"

#include <algorithm>

#include "common/numbers.hpp"
#include "common/record/collector.hpp"
#include "common/record/move_list.hpp"

namespace gomoku::record {
namespace {

bool is_bdt_game(std::string_view line) {
    const std::size_t list = line.find("=[");
    const bool starts_with_year =
        line.substr(0, line.find(',')).find_first_not_of("0123456789?.- ") == std::string_view::npos;
    return list != std::string_view::npos && starts_with_year && std::ranges::count(line.substr(list), ',') >= 3;
}

/// Each is two hex digits from 1: the column, and the row from the bottom. "00" is a pass.
std::optional<std::vector<Move>> parse_hex_moves(std::string_view text) {
    std::vector<Move> moves;
    for (text = trim(text); text.size() >= 2; text.remove_prefix(2)) {
        const auto both = parse_number<std::uint8_t>(text.substr(0, 2), 16);
        if (!both || (*both / 16 == 0) != (*both % 16 == 0)) return std::nullopt;
        moves.push_back(*both == 0 ? Move() : Point{*both / 16 - 1, *both % 16 - 1});
    }
    return text.empty() ? std::optional(moves) : std::nullopt;
}

Draft read_bdt_game(std::string_view text, int line) {
    const auto no_game = [line, text] {
        return Unreadable(
            line, phrase("{text} is not like year,event=[black,white,result,moves]", {{"text", excerpt(text)}}));
    };
    if (!is_bdt_game(text) || text.rfind(']') == std::string_view::npos) throw no_game();
    std::string_view event = text.substr(0, text.find("=["));
    std::string_view fields = text.substr(0, text.rfind(']')).substr(std::min(event.size() + 2, text.rfind(']')));
    const std::string_view year = trim(take_until(event, ','));

    Draft draft{.line = line, .rule = Rule::renju};
    draft.record.event = std::string(trim(event)).append(" ").append(year);
    draft.record.black = take_until(fields, ',');
    draft.record.white = take_until(fields, ',');
    const std::string_view result = trim(take_until(fields, ','));
    const auto moves = parse_hex_moves(take_until(fields, ','));
    if (!moves || result.size() > 1) throw no_game();
    if (result == "+") draft.set_winner(Color::black);
    if (result == "-") draft.set_winner(Color::white);
    if (result == "=") draft.set_winner(std::nullopt);
    for (const Move& move : *moves) draft.add_move(move, line);

    const std::string_view other_fifth = take_until(fields, ',');
    const auto fifths = parse_hex_moves(other_fifth);
    draft.add_remark("Other fifth moves", fifths ? join_moves(*fifths) : std::string(other_fifth));
    draft.add_remark("Swap", fields);
    return draft;
}

}  // namespace

bool looks_like_bdt(std::string_view text) {
    return first_after_title(Lines(text), is_bdt_game).has_value();
}

Reading read_bdt(std::string_view text, const ReadOptions& options) {
    Collector collector(options);
    collector.collect_lines(text, is_bdt_game, read_bdt_game);
    return std::move(collector).finish();
}

}  // namespace gomoku::record
