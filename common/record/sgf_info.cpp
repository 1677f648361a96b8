#include "common/record/sgf_info.hpp"

#include <algorithm>
#include <array>

#include "common/names.hpp"
#include "common/record/dates.hpp"
#include "common/record/text.hpp"
#include "common/record/words.hpp"

namespace gomoku::record {
namespace {

constexpr auto info_properties =
    std::to_array<std::string_view>({"FF", "CA", "GM", "SZ", "RU", "PB", "PW", "DT", "TM", "OT", "RE", "EV", "RO",
                                     "PC", "GC", "XB", "XC", "XD", "XE", "XF", "XI", "XL", "XM", "XO", "XR", "XU"});

/// Gomoku programs claim to record Go (1) and Nine Men's Morris (5) too.
constexpr auto game_numbers = std::to_array<std::string_view>({"1", "4", "5"});

std::optional<Duration> parse_clock_time(std::string_view text) {
    const auto time = parse_sgf_seconds(text);
    return time <= TimeControl::longest ? time : std::nullopt;
}

/// Milliseconds, with spaces between them.
std::optional<std::vector<Duration>> parse_times(std::string_view text) {
    std::vector<Duration> times;
    while (!text.empty()) {
        const auto time = parse_milliseconds(take_until(text, ' '));
        if (!time) return std::nullopt;
        times.push_back(*time);
    }
    return times;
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

}  // namespace

bool SgfInfo::takes(std::string_view property) {
    return std::ranges::find(info_properties, property) != info_properties.end();
}

void SgfInfo::add(const SgfValue& value) {
    if (!takes(value.property)) return;
    if (value.property == "XD") {
        if (decisions_.size() == max_moves) throw Unreadable(value.line, phrase("XD has more turns than any opening"));
        decisions_.push_back(parse_decision(value));
        return;
    }
    const std::string text = value.property == "GC" ? value.whole_text() : value.text();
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

std::string SgfInfo::text_of(std::string_view property) const {
    const Entry* entry = find(property);
    return entry == nullptr ? std::string() : entry->text;
}

void SgfInfo::keep(std::string_view property) {
    kept_[std::string(property)] = {escape_sgf(text_of(property))};
}

template <typename Parse>
auto SgfInfo::parsed(std::string_view property, Parse parse) -> decltype(parse(property)) {
    const Entry* entry = find(property);
    if (entry == nullptr) return std::nullopt;
    auto value = parse(lower_case(entry->text));
    if (!value) {
        keep(property);
        collector_.warn(entry->line, phrase("{property} {text} is not understood, and is kept only in SGF",
                                            {{"property", property}, {"text", excerpt(entry->text)}}));
    }
    return value;
}

void SgfInfo::describe(Draft& draft, const MainLine& main_line) {
    Record& record = draft.record;
    record.black = text_of("PB");
    record.white = text_of("PW");
    record.event = text_of("EV");
    record.round = text_of("RO");
    record.place = text_of("PC");
    record.comment = text_of("GC");
    read_date(record);
    read_rule(draft);
    record.rules.opening = parsed("XO", from_name<Opening>).value_or(Opening::free);
    record.rules.undo = parsed("XU", parse_yes_or_no).value_or(true);
    record.rules.fouls = parsed("XF", from_name<Fouls>).value_or(Fouls::refuse);
    if (record.rules.opening != Opening::free) record.opening = weave_opening(record, decisions_);
    read_clock(record.rules);
    read_timing(record, main_line);
    read_result(draft);

    Notes notes = draft.tree->notes(Tree::root);
    notes.others.merge(kept_);
    draft.tree->set_notes(Tree::root, notes);
}

void SgfInfo::read_date(Record& record) {
    if (const auto since_epoch = parsed("XB", parse_milliseconds)) {
        record.began = WallTime(*since_epoch);
    } else if (find("DT") != nullptr) {
        record.began = parsed("DT", start_of_day_in);
        keep("DT");  // It may have an hour, or further days.
    }
}

void SgfInfo::read_rule(Draft& draft) {
    const Entry* rule = find("RU");
    if (rule == nullptr) return;
    draft.rule = collector_.rule_in(rule->text, rule->line);
    const bool says_more = !from_name<Rule>(lower_case(rule->text)) && !parse_integer(rule->text);
    if (draft.rule && says_more) keep("RU");
}

void SgfInfo::read_clock(Rules& rules) {
    const auto initial = parsed("TM", parse_clock_time);
    const auto increment = parsed("XI", parse_clock_time);
    const auto per_turn = parsed("XM", parse_clock_time);
    if (initial >= TimeControl::shortest) {  // TM[0] is how programs say that there is no clock.
        rules.clock = TimeControl{*initial, increment.value_or(Duration::zero()), std::nullopt};
        if (per_turn >= TimeControl::shortest) rules.clock->per_turn = per_turn;
    }
    if (find("OT") != nullptr && !increment && !per_turn) keep("OT");
}

void SgfInfo::read_timing(Record& record, const MainLine& main_line) {
    const std::vector<Duration> none;
    record.timing.decisions = parsed("XC", parse_times).value_or(none);
    record.timing.left_at_end = parsed("XE", parse_times).value_or(none);
    record.timing.left = parsed("XL", parse_times).value_or(none);
    for (std::size_t index = stones_in(record.opening); index < main_line.moves.size(); ++index) {
        if (const auto left = main_line.moves[index].left) record.timing.left.push_back(*left);
    }
}

void SgfInfo::read_result(Draft& draft) {
    const StatedResult stated = parsed("RE", parse_result_words).value_or(StatedResult{});
    if (!stated.result) return;
    const auto reason = parsed("XR", from_name<Reason>);
    draft.record.result = Result{.winner = stated.result->winner, .reason = reason.value_or(stated.result->reason)};
    draft.reason_is_guessed = stated.reason_is_guessed && !reason;
    draft.last_foul_may_lose = stated.result->winner == Color::white && find("XF") == nullptr;
}

}  // namespace gomoku::record
