#include "common/record/collector.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/names.hpp"
#include "common/record/judge.hpp"
#include "common/record/text.hpp"

namespace gomoku::record {
namespace {

constexpr std::array usual_sizes{default_board_size, 19, 20, max_board_size};

constexpr auto gomocup_numbers =
    std::to_array<Name<Rule>>({{Rule::freestyle, "0"}, {Rule::standard, "1"}, {Rule::renju, "4"}, {Rule::caro, "9"}});

/// The first that occurs decides, since "standard renju" and "renju, free opening" are renju.
constexpr auto rule_words = std::to_array<Name<Rule>>({
    {Rule::renju, "renju"},
    {Rule::renju, "rif"},
    {Rule::renju, "yamaguchi"},
    {Rule::renju, "soos"},
    {Rule::renju, "taraguchi"},
    {Rule::renju, "连珠"},
    {Rule::renju, "連珠"},
    {Rule::renju, "有禁"},
    {Rule::caro, "caro"},
    {Rule::standard, "standard"},
    {Rule::freestyle, "free"},
    {Rule::freestyle, "fastgame"},
    {Rule::freestyle, "无禁"},
});

bool has_word_starting(std::string_view text, std::string_view start) {
    for (auto at = text.find(start); at != std::string_view::npos; at = text.find(start, at + 1)) {
        if (at == 0 || !is_letter(text[at - 1])) return true;
    }
    return false;
}

bool is_on_the_board(Reason reason) {
    return reason == Reason::five || reason == Reason::forbidden || reason == Reason::board_full ||
           reason == Reason::passes;
}

std::optional<Rule> other_rule_that_allows(Record record) {
    for (const Rule rule : {Rule::standard, Rule::renju, Rule::caro}) {
        record.rules.rule = rule;
        if (is_playable(record.rules) && !judge(record).illegal) return rule;
    }
    return std::nullopt;
}

bool ends_with_foul(const Verdict& verdict, const Record& record) {
    return verdict.illegal && verdict.illegal->refusal == Refusal::forbidden &&
           verdict.illegal->index + 1 == record.moves.size();
}

Note locate(const Illegal& illegal, const Draft& draft) {
    return note_at(illegal.index < draft.move_lines.size() ? draft.move_lines[illegal.index] : draft.line,
                   illegal.phrase);
}

/// That is how an engine's lost game may end. Throws if any other stone has no point of its own.
std::optional<Note> drop_last_move_if_taken(Draft& draft) {
    const auto misplaced = find_misplaced(draft.record);
    if (!misplaced) return std::nullopt;
    Note note = locate(*misplaced, draft);
    if (misplaced->refusal != Refusal::occupied || misplaced->index + 1 < draft.record.moves.size()) {
        throw Unreadable(note.line, note.phrase);
    }
    draft.record.moves.pop_back();
    draft.move_lines.pop_back();
    if (!draft.record.move_times.empty()) draft.record.move_times.pop_back();
    return note;
}

}  // namespace

Phrase too_many_moves() {
    return phrase("the game is over the limit of {count} moves", {{"count", max_moves}});
}

void Draft::add_move(const Move& move, int move_line) {
    if (record.moves.size() == max_moves) throw Unreadable(move_line, too_many_moves());
    record.moves.push_back(move);
    move_lines.push_back(move_line);
}

void Collector::collect(const std::function<Draft()>& read) {
    if (has_given_up_) return;
    try {
        Draft draft = read();
        moves_ += draft.record.moves.size();
        if (reading_.games.size() == max_games) {
            give_up(draft.line, phrase("the file is over the limit of {count} games", {{"count", max_games}}));
        } else if (moves_ > max_moves_in_all) {
            give_up(draft.line, phrase("the file is over the limit of {count} moves", {{"count", max_moves_in_all}}));
        } else {
            reading_.games.push_back(settle(std::move(draft)));
        }
    } catch (const Unreadable& fault) {
        refuse(fault.note());
    }
}

void Collector::warn(int line, const Phrase& warning) {
    std::vector<Note>& warnings = reading_.warnings;
    if (warnings.size() > max_notes) return;
    const Phrase words =
        warnings.size() < max_notes ? warning : phrase("more warnings follow, over the limit of those that are shown");
    warnings.insert(std::ranges::upper_bound(warnings, line, {}, &Note::line), note_at(line, words));
}

void Collector::refuse(Note error) {
    if (has_given_up_) return;
    if (reading_.errors.size() == max_notes) {
        give_up(error.line, phrase("the file is over the limit of {count} errors", {{"count", max_notes}}));
    } else {
        reading_.errors.push_back(std::move(error));
    }
}

void Collector::give_up(int line, const Phrase& cause) {
    reading_.errors.push_back(note_at(line, phrase("{cause}; the rest is not read", {{"cause", cause}})));
    has_given_up_ = true;
}

int Collector::board_size(std::optional<std::int64_t> stated, int needed, int line) {
    if (stated) {
        if (*stated < min_board_size || *stated > max_board_size) {
            throw Unreadable(line, phrase("the board is {size}, but must be from {smallest} to {largest}",
                                          {{"size", dimensions(*stated)},
                                           {"smallest", dimensions(min_board_size)},
                                           {"largest", dimensions(max_board_size)}}));
        }
        if (options_.size && options_.size != stated) {
            warn(line, phrase("the game says {size}, so the given size is ignored", {{"size", dimensions(*stated)}}));
        }
        return static_cast<int>(*stated);
    }
    if (options_.size) return *options_.size;
    const bool may_enlarge = options_.may_enlarge && options_.rule != Rule::renju;
    if (!may_enlarge || needed <= default_board_size || needed > max_board_size) return default_board_size;
    const int size = *std::ranges::lower_bound(usual_sizes, needed);
    warn(line, phrase("the game states no size and does not fit on {usual}; {size} is assumed",
                      {{"usual", dimensions(default_board_size)}, {"size", dimensions(size)}}));
    return size;
}

std::optional<Rule> Collector::rule_in(std::string_view text, int line) {
    const std::string lower = lower_case(trim(text));
    for (const auto& number : gomocup_numbers) {
        if (lower == number.text) return number.value;
    }
    for (const auto& word : rule_words) {
        if (has_word_starting(lower, word.text)) return word.value;
    }
    if (!lower.empty() && !options_.rule)
        warn(line, phrase("{text} names no known rule, and is ignored", {{"text", excerpt(text)}}));
    return std::nullopt;
}

Reading Collector::finish() && {
    if (reading_.games.empty() && reading_.errors.empty()) refuse(note_at(1, phrase("there is no game in it")));
    return std::move(reading_);
}

ReadGame Collector::settle(Draft draft) {
    Record& record = draft.record;
    settle_names(draft);
    settle_rule(draft);
    std::optional<Note> illegal = drop_last_move_if_taken(draft);
    if (illegal) warn(illegal->line, phrase("{cause}; this last move is left out", {{"cause", illegal->phrase}}));

    Verdict verdict = judge(record);
    if (const auto rule = !draft.rule && verdict.illegal ? other_rule_that_allows(record) : std::nullopt) {
        warn(draft.line, phrase("the game names no rule and is illegal as freestyle; {rule} is assumed",
                                {{"rule", rule_phrase(*rule)}}));
        record.rules.rule = *rule;
        verdict = judge(record);
    }
    if (draft.last_foul_may_lose && ends_with_foul(verdict, record)) {
        record.rules.fouls = Fouls::lose;
        verdict = judge(record);
    }
    if (verdict.illegal) {
        illegal = locate(*verdict.illegal, draft);
        if (verdict.illegal->in_opening) throw Unreadable(illegal->line, illegal->phrase);
        warn(illegal->line, phrase("{cause}; all moves are kept", {{"cause", illegal->phrase}}));
    }
    settle_result(draft, verdict.illegal ? std::nullopt : verdict.game.result());
    return {std::move(record), draft.line, std::move(draft.move_lines), !draft.rule, std::move(illegal)};
}

void Collector::settle_names(Draft& draft) {
    for (std::string* name : {&draft.record.black, &draft.record.white}) {
        if (name->size() > max_name_bytes) {
            throw Unreadable(draft.line,
                             phrase("a name is over the limit of {count} bytes", {{"count", max_name_bytes}}));
        }
        *name = plain_name(*name, [&](const Phrase& warning) { warn(draft.line, warning); });
    }
}

void Collector::settle_rule(Draft& draft) {
    Rules& rules = draft.record.rules;
    if (options_.rule) {
        if (draft.rule && draft.rule != options_.rule) {
            warn(draft.line, phrase("the game says {stated}, but is read as {rule}",
                                    {{"stated", rule_phrase(*draft.rule)}, {"rule", rule_phrase(*options_.rule)}}));
        }
        draft.rule = options_.rule;
    }
    if (draft.rule && !fits(rules.size, *draft.rule, Opening::free)) {
        const Phrase cause = phrase("{rule} is not played on {size}",
                                    {{"rule", rule_phrase(*draft.rule)}, {"size", dimensions(rules.size)}});
        if (options_.rule) throw Unreadable(draft.line, cause);
        warn(draft.line, phrase("{cause} here; the game is read as if it named no rule", {{"cause", cause}}));
        draft.rule.reset();
    }
    rules.rule = draft.rule.value_or(Rule::freestyle);
    if (!is_playable(rules)) {
        warn(draft.line, phrase("the opening {opening} does not go with {rule} on {size}; only its stones are kept",
                                {{"opening", name_of(rules.opening)},
                                 {"rule", rule_phrase(rules.rule)},
                                 {"size", dimensions(rules.size)}}));
        rules.opening = Opening::free;
        draft.record.opening.clear();
    }
}

void Collector::settle_result(Draft& draft, const std::optional<Result>& on_board) {
    std::optional<Result>& stated = draft.record.result;
    if (!stated || (on_board && on_board->winner == stated->winner)) {
        stated = on_board;
        return;
    }
    stated->line.clear();
    if (on_board || is_on_the_board(stated->reason)) {
        warn(draft.line, phrase(R"(the game says "{stated}", which is kept, but the board says "{result}")",
                                {{"stated", result_phrase(stated)}, {"result", result_phrase(on_board)}}));
    } else if (draft.reason_is_guessed) {
        warn(draft.line, phrase("the game does not say how it was won; \"{result}\" is assumed",
                                {{"result", result_phrase(stated)}}));
    }
}

}  // namespace gomoku::record
