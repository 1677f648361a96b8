#include "common/record/sgf_info.hpp"

#include <algorithm>
#include <array>

#include "common/names.hpp"
#include "common/record/text.hpp"

namespace gomoku::record {
namespace {

constexpr auto info_properties = std::to_array<std::string_view>(
    {"GM", "SZ", "RU", "PB", "PW", "DT", "TM", "OT", "RE", "XB", "XF", "XI", "XM", "XO", "XR", "XU"});

/// Gomoku programs claim to record Go (1) and Nine Men's Morris (5) too.
constexpr auto game_numbers = std::to_array<std::string_view>({"1", "4", "5"});

/// "2026-12-25", or with other separators, and whatever may follow it.
std::optional<WallTime> parse_date(std::string_view text) {
    std::array<int, 3> parts{};
    for (int& part : parts) {
        const std::string_view digits = take_while(text, is_digit);
        if (digits.empty() || digits.size() > (&part == parts.data() ? 4 : 2)) return std::nullopt;
        part = static_cast<int>(parse_integer(digits).value());
        take_while(text, [](char c) { return !is_digit(c); });
    }
    const auto date = std::chrono::year(parts[0]) / parts[1] / parts[2];
    if (!date.ok() || date.year() < std::chrono::year(1970)) return std::nullopt;
    return std::chrono::sys_days(date);
}

std::optional<Duration> parse_milliseconds(std::string_view text) {
    const auto count = parse_integer(text);
    return count && *count >= 0 ? std::optional(Duration(*count)) : std::nullopt;
}

/// Such as "300" or "2.5", up to the longest time on a clock.
std::optional<Duration> parse_seconds(std::string_view text) {
    const std::string whole(take_until(text, '.'));
    const auto time = parse_milliseconds(whole + (std::string(text) + "000").substr(0, 3));
    return time <= TimeControl::longest ? time : std::nullopt;
}

std::optional<bool> parse_yes_or_no(std::string_view text) {
    return text == "yes" || text == "no" ? std::optional(text == "yes") : std::nullopt;
}

Deed parse_decision(const SgfValue& value) {
    const std::string text = lower_case(value.text());
    if (const auto option = from_name<Option>(text)) return action::Choose{option};
    if (const auto count = parse_integer(text)) return action::Declare{*count};
    action::Propose proposal;
    for (std::string_view rest = text; !rest.empty();) {
        const auto point = parse_point(take_until(rest, ' '));
        if (!point || proposal.points.size() == max_moves) {
            throw Unreadable(value.line,
                             phrase("XD {text} is no choice, number or list of points", {{"text", excerpt(text)}}));
        }
        proposal.points.push_back(*point);
    }
    return proposal;
}

/// Weaves the first moves and the decisions together as the opening asks for them. The judge finds what is wrong.
std::vector<Deed> weave_opening(const Record& record, std::span<const Deed> decisions) {
    std::vector<Deed> turns;
    OpeningRun run(record.rules.opening);
    Board board(record.rules.size);
    while (const Step* step = run.step()) {
        const auto next = static_cast<std::size_t>(run.stones());
        if (step->action == TurnAction::move) {
            if (next == record.moves.size() || !record.moves[next]) break;
            turns.emplace_back(action::Move{*record.moves[next]});
        } else {
            if (decisions.empty()) break;
            turns.push_back(decisions.front());
            decisions = decisions.subspan(1);
        }
        if (run.check(turns.back(), board)) break;
        run.advance(turns.back());
        if (step->action == TurnAction::move) board.place(*record.moves[next], color_of_move(next));
    }
    turns.insert(turns.end(), decisions.begin(), decisions.end());
    return turns;
}

struct StatedResult {
    std::optional<Result> result;
    bool reason_is_guessed = false;
};

std::optional<StatedResult> parse_result(std::string_view value) {
    const std::string text = lower_case(value);
    if (text == "?" || text == "*") return StatedResult{};
    if (text == "0" || text == "draw") return StatedResult{Result{.reason = Reason::agreement}};
    if (text == "void") return StatedResult{Result{.reason = Reason::aborted}};
    if (!text.starts_with("b+") && !text.starts_with("w+")) return std::nullopt;

    Result result{.winner = text.front() == 'b' ? Color::black : Color::white, .reason = Reason::resign};
    const std::string how = text.substr(2);
    if (how == "t" || how == "time") result.reason = Reason::time;
    if (how == "f" || how == "forfeit") result.reason = Reason::abandoned;
    return StatedResult{result, result.reason == Reason::resign && how != "r" && how != "resign"};
}

}  // namespace

void SgfInfo::add(const SgfValue& value) {
    if (value.property == "XD") {
        if (decisions_.size() == max_moves) throw Unreadable(value.line, phrase("XD has more turns than any opening"));
        decisions_.push_back(parse_decision(value));
    }
    if (std::ranges::find(info_properties, value.property) == info_properties.end()) return;
    const std::string text = value.text();
    if (text.empty()) return;
    const auto& [property, first] = *entries_.try_emplace(std::string(value.property), Entry{text, value.line}).first;
    if (first.text != text) {
        collector_.warn(value.line, phrase("{property} is given again, as {text}; the first value holds",
                                           {{"property", property}, {"text", excerpt(text)}}));
    }
}

int SgfInfo::board_size(int needed, int game_line) const {
    const Entry* game = find("GM");
    if (game != nullptr && std::ranges::find(game_numbers, game->text) == game_numbers.end()) {
        throw Unreadable(game->line,
                         phrase("GM {text} is another game than five-in-a-row", {{"text", excerpt(game->text)}}));
    }
    const Entry* size = find("SZ");
    if (size == nullptr) return collector_.board_size(std::nullopt, needed, game_line);
    std::string_view rest = size->text;
    const auto width = parse_integer(take_until(rest, ':'));
    if (!width || (!rest.empty() && parse_integer(rest) != width)) {
        throw Unreadable(size->line,
                         phrase("SZ {text} is not the size of a square board", {{"text", excerpt(size->text)}}));
    }
    return collector_.board_size(width, needed, size->line);
}

const SgfInfo::Entry* SgfInfo::find(std::string_view property) const {
    const auto found = entries_.find(property);
    return found == entries_.end() ? nullptr : &found->second;
}

template <typename Parse>
auto SgfInfo::parsed(std::string_view property, Parse parse) const -> decltype(parse(property)) {
    const Entry* entry = find(property);
    if (entry == nullptr) return std::nullopt;
    auto value = parse(lower_case(entry->text));
    if (!value) {
        collector_.warn(entry->line, phrase("{property} {text} is not understood, and is left out",
                                            {{"property", property}, {"text", excerpt(entry->text)}}));
    }
    return value;
}

void SgfInfo::describe(Draft& draft) const {
    Record& record = draft.record;
    if (const Entry* name = find("PB")) record.black = name->text;
    if (const Entry* name = find("PW")) record.white = name->text;
    const auto since_epoch = parsed("XB", parse_milliseconds);
    record.began = since_epoch ? WallTime(*since_epoch) : parsed("DT", parse_date);

    if (const Entry* rule = find("RU")) draft.rule = collector_.rule_in(rule->text, rule->line);
    record.rules.opening = parsed("XO", from_name<Opening>).value_or(Opening::free);
    record.rules.undo = parsed("XU", parse_yes_or_no).value_or(true);
    record.rules.fouls = parsed("XF", from_name<Fouls>).value_or(Fouls::refuse);
    if (record.rules.opening != Opening::free) record.opening = weave_opening(record, decisions_);
    read_clock(record.rules);
    read_result(draft);
}

void SgfInfo::read_clock(Rules& rules) const {
    const auto initial = parsed("TM", parse_seconds);
    if (initial < TimeControl::shortest) return;  // TM[0] is how programs say that there is no clock.
    const auto increment = parsed("XI", parse_seconds);
    const auto per_turn = parsed("XM", parse_seconds);
    rules.clock = TimeControl{*initial, increment.value_or(Duration::zero()), std::nullopt};
    if (per_turn >= TimeControl::shortest) rules.clock->per_turn = per_turn;
    if (const Entry* overtime = find("OT"); overtime != nullptr && !increment && !per_turn) {
        collector_.warn(overtime->line, phrase("the overtime {text} is left out", {{"text", excerpt(overtime->text)}}));
    }
}

void SgfInfo::read_result(Draft& draft) const {
    const StatedResult stated = parsed("RE", parse_result).value_or(StatedResult{});
    if (!stated.result) return;
    const auto reason = parsed("XR", from_name<Reason>);
    draft.record.result = Result{.winner = stated.result->winner, .reason = reason.value_or(stated.result->reason)};
    draft.reason_is_guessed = stated.reason_is_guessed && !reason;
    draft.last_foul_may_lose = stated.result->winner == Color::white && find("XF") == nullptr;
}

}  // namespace gomoku::record
