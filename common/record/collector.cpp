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

std::string word_for(Rule rule) {
    return std::string(name_of(rule));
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
    return {illegal.index < draft.move_lines.size() ? draft.move_lines[illegal.index] : draft.line, illegal.text};
}

/// That is how an engine's lost game may end. Throws if any other stone has no point of its own.
std::optional<Note> drop_last_move_if_taken(Draft& draft) {
    const auto misplaced = find_misplaced(draft.record);
    if (!misplaced) return std::nullopt;
    Note note = locate(*misplaced, draft);
    if (misplaced->refusal != Refusal::occupied || misplaced->index + 1 < draft.record.moves.size()) {
        throw Unreadable(note.line, note.text);
    }
    draft.record.moves.pop_back();
    draft.move_lines.pop_back();
    if (!draft.record.move_times.empty()) draft.record.move_times.pop_back();
    return note;
}

}  // namespace

std::string too_many_moves() {
    return "the game is over the limit of " + std::to_string(max_moves) + " moves";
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
            give_up(draft.line, "the file is over the limit of " + std::to_string(max_games) + " games");
        } else if (moves_ > max_moves_in_all) {
            give_up(draft.line, "the file is over the limit of " + std::to_string(max_moves_in_all) + " moves");
        } else {
            reading_.games.push_back(settle(std::move(draft)));
        }
    } catch (const Unreadable& fault) {
        refuse(fault.note());
    }
}

void Collector::warn(int line, std::string text) {
    std::vector<Note>& warnings = reading_.warnings;
    if (warnings.size() > max_notes) return;
    if (warnings.size() == max_notes) text = "more warnings follow, over the limit of those that are shown";
    warnings.insert(std::ranges::upper_bound(warnings, line, {}, &Note::line), {line, std::move(text)});
}

void Collector::refuse(Note error) {
    if (has_given_up_) return;
    if (reading_.errors.size() == max_notes) {
        give_up(error.line, "the file is over the limit of " + std::to_string(max_notes) + " errors");
    } else {
        reading_.errors.push_back(std::move(error));
    }
}

void Collector::give_up(int line, const std::string& cause) {
    reading_.errors.push_back({line, cause + "; the rest is not read"});
    has_given_up_ = true;
}

int Collector::board_size(std::optional<std::int64_t> stated, int needed, int line) {
    if (stated) {
        if (*stated < min_board_size || *stated > max_board_size) {
            throw Unreadable(line, "the board is " + dimensions(*stated) + ", but must be from " +
                                       dimensions(min_board_size) + " to " + dimensions(max_board_size));
        }
        if (options_.size && options_.size != stated) {
            warn(line, "the game says " + dimensions(*stated) + ", so the given size is ignored");
        }
        return static_cast<int>(*stated);
    }
    if (options_.size) return *options_.size;
    const bool may_enlarge = options_.may_enlarge && options_.rule != Rule::renju;
    if (!may_enlarge || needed <= default_board_size || needed > max_board_size) return default_board_size;
    const int size = *std::ranges::lower_bound(usual_sizes, needed);
    warn(line, "the game states no size and does not fit on " + dimensions(default_board_size) + "; " +
                   dimensions(size) + " is assumed");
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
    if (!lower.empty() && !options_.rule) warn(line, excerpt(text) + " names no known rule, and is ignored");
    return std::nullopt;
}

Reading Collector::finish() && {
    if (reading_.games.empty() && reading_.errors.empty()) refuse({1, "there is no game in it"});
    return std::move(reading_);
}

ReadGame Collector::settle(Draft draft) {
    Record& record = draft.record;
    settle_names(draft);
    settle_rule(draft);
    std::optional<Note> illegal = drop_last_move_if_taken(draft);
    if (illegal) warn(illegal->line, illegal->text + "; this last move is left out");

    Verdict verdict = judge(record);
    if (const auto rule = !draft.rule && verdict.illegal ? other_rule_that_allows(record) : std::nullopt) {
        warn(draft.line, "the game names no rule and is illegal as freestyle; " + word_for(*rule) + " is assumed");
        record.rules.rule = *rule;
        verdict = judge(record);
    }
    if (draft.last_foul_may_lose && ends_with_foul(verdict, record)) {
        record.rules.fouls = Fouls::lose;
        verdict = judge(record);
    }
    if (verdict.illegal) {
        illegal = locate(*verdict.illegal, draft);
        if (verdict.illegal->in_opening) throw Unreadable(illegal->line, illegal->text);
        warn(illegal->line, illegal->text + "; all moves are kept");
    }
    settle_result(draft, verdict.illegal ? std::nullopt : verdict.game.result());
    return {std::move(record), draft.line, std::move(draft.move_lines), !draft.rule, std::move(illegal)};
}

void Collector::settle_names(Draft& draft) {
    std::vector<std::string> warnings;
    for (std::string* name : {&draft.record.black, &draft.record.white}) {
        if (name->size() > max_name_bytes) {
            throw Unreadable(draft.line, "a name is over the limit of " + std::to_string(max_name_bytes) + " bytes");
        }
        *name = plain_name(*name, warnings);
    }
    for (std::string& warning : warnings) warn(draft.line, std::move(warning));
}

void Collector::settle_rule(Draft& draft) {
    Rules& rules = draft.record.rules;
    if (options_.rule) {
        if (draft.rule && draft.rule != options_.rule) {
            warn(draft.line, "the game says " + word_for(*draft.rule) + ", but is read as " + word_for(*options_.rule));
        }
        draft.rule = options_.rule;
    }
    if (draft.rule && !fits(rules.size, *draft.rule, Opening::free)) {
        const std::string cause = word_for(*draft.rule) + " is not played on " + dimensions(rules.size);
        if (options_.rule) throw Unreadable(draft.line, cause);
        warn(draft.line, cause + " here; the game is read as if it named no rule");
        draft.rule.reset();
    }
    rules.rule = draft.rule.value_or(Rule::freestyle);
    if (!is_playable(rules)) {
        warn(draft.line, "the opening " + std::string(name_of(rules.opening)) + " does not go with " +
                             word_for(rules.rule) + " on " + dimensions(rules.size) + "; only its stones are kept");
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
        warn(draft.line, "the game says \"" + describe_result(stated) + "\", which is kept, but the board says \"" +
                             describe_result(on_board) + '"');
    } else if (draft.reason_is_guessed) {
        warn(draft.line, "the game does not say how it was won; \"" + describe_result(stated) + "\" is assumed");
    }
}

}  // namespace gomoku::record
