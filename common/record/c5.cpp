#include "common/record/c5.hpp"

#include <algorithm>
#include <utility>

#include "common/record/collector.hpp"
#include "common/record/dates.hpp"
#include "common/record/judge.hpp"
#include "common/record/words.hpp"

namespace gomoku::record {
namespace {

bool starts_c5_game(std::string_view text) {
    return text.starts_with('{') && starts_in_any_case(trim_front(text.substr(1)), "[c5]");
}

std::size_t next_c5_game(std::string_view text) {
    std::size_t at = text.find('{');
    while (at != std::string_view::npos && !starts_c5_game(text.substr(at))) at = text.find('{', at + 1);
    return std::min(at, text.size());
}

/// Empty if no further field follows: programs leave out the last ones.
std::string_view take_c5_field(std::string_view& text) {
    text = trim_front(text);
    return text.starts_with('[') ? trim(take_until(text, ']').substr(1)) : "";
}

void read_c5_head(std::string_view& text, Draft& draft, Collector& collector) {
    Record& record = draft.record;
    take_c5_field(text);
    record.black = take_c5_field(text);
    record.white = take_c5_field(text);
    const std::string_view result = take_c5_field(text);
    if (const auto stated = parse_result_words(result); !stated) {
        collector.warn(draft.line, phrase("the result {text} is not understood", {{"text", excerpt(result)}}));
        draft.add_remark("Result", result);
    } else if (stated->result) {
        draft.set_winner(stated->result->winner);
        record.result = stated->result;
        draft.reason_is_guessed = stated->reason_is_guessed;
    }
    std::string_view when_and_where = take_c5_field(text);
    record.began = start_of_day_in(when_and_where);
    if (record.began) {
        take_day(when_and_where);
        const auto is_of_the_hour = [](char c) { return is_digit(c) || c == ':' || c == ' '; };
        draft.add_remark("Time", take_while(when_and_where, is_of_the_hour));
    }
    record.place = when_and_where;
    record.event = take_c5_field(text);
}

/// Such as "B(H,8)", which a MARK[n] may follow.
void read_c5_move(std::string_view text, Draft& draft) {
    const std::size_t index = draft.record.moves.size();
    std::string_view rest = text;
    const std::string side = lower_case(trim(take_until(rest, '(')));
    const std::string column(trim(take_until(rest, ',')));
    const bool is_closed = rest.find(')') != std::string_view::npos;
    const auto point = parse_point(column + std::string(trim(take_until(rest, ')'))));
    rest = trim(rest);
    if ((side != "b" && side != "w") || !point || !is_closed || !(rest.empty() || starts_in_any_case(rest, "mark")))
        throw Unreadable(draft.line, phrase("{text} is not a move", {{"text", excerpt(text)}}));
    if ((side == "b") != (color_of_move(index) == Color::black))
        throw Unreadable(draft.line, out_of_turn_phrase(index, point, color_of_move(index)));
    draft.add_move(point, draft.line);
    draft.add_remark(to_string(*point), rest);
}

Draft read_c5_game(std::string_view text, int line, Collector& collector) {
    Draft draft{.line = line};
    read_c5_head(text, draft, collector);
    if (text.find('}') == std::string_view::npos)
        throw Unreadable(line, phrase("the game that starts here has no closing brace"));
    for (std::string_view moves = take_until(text, '}'); !moves.empty();) {
        if (const std::string_view move = trim(take_until(moves, ';')); !move.empty()) read_c5_move(move, draft);
    }
    if (!trim(text).empty()) collector.warn_of_stray(line, text);
    draft.record.rules.size = collector.board_size_for(draft);
    return draft;
}

}  // namespace

bool looks_like_c5(std::string_view text) {
    return first_after_title(Lines(text), starts_c5_game).has_value() || starts_c5_game(trim_front(text));
}

Reading read_c5(std::string_view text, const ReadOptions& options) {
    Collector collector(options);
    int line = 1;
    const auto take_up_to_next_game = [&] {
        const std::string_view part = text.substr(0, next_c5_game(text));
        text.remove_prefix(std::min(part.size() + 1, text.size()));
        return std::pair(part, std::exchange(line, line + static_cast<int>(std::ranges::count(part, '\n'))));
    };
    if (const auto title = take_up_to_next_game().first; !trim(title).empty()) collector.warn_of_stray(1, title);
    while (!text.empty() && collector.wants_more()) {
        const auto game = take_up_to_next_game();
        collector.collect([&] { return read_c5_game(game.first, game.second, collector); });
    }
    return std::move(collector).finish();
}

}  // namespace gomoku::record
