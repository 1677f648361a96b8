#include "common/record/collector.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/names.hpp"
#include "common/record/judge.hpp"
#include "common/record/words.hpp"

namespace gomoku::record {
namespace {

constexpr std::array usual_sizes{default_board_size, 19, 20, max_board_size};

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

void drop_timing_that_does_not_fit(Record& record) {
    const std::size_t decisions = record.opening.size() - stones_in(record.opening);
    Timing& timing = record.timing;
    if (timing.decisions.size() != decisions) timing.decisions.clear();
    if (timing.left.size() != decisions + record.moves.size()) timing.left.clear();
    if (timing.left_at_end.size() != 2) timing.left_at_end.clear();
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

MainLine Draft::set_tree(Tree whole, const std::function<int(NodeId)>& line_of) {
    MainLine main_line = main_line_of(whole);
    main_line.copy_to(record);
    for (const MainMove& move : main_line.moves) move_lines.push_back(line_of(move.node));
    if (const auto& found = main_line.obstacle) {
        obstacle = note_at(line_of(found->node), found->cause);
        is_position = found->is_setup;
    }
    record.rules.size = whole.board_size();
    tree = std::move(whole);
    return main_line;
}

void Draft::add_remark(std::string_view subject, std::string_view value) {
    if (trim(value).empty()) return;
    record.comment.append(record.comment.empty() ? "" : "\n").append(subject).append(": ").append(trim(value));
}

void Draft::set_winner(std::optional<Color> winner) {
    record.result = Result{winner, winner ? Reason::resign : Reason::agreement};
    reason_is_guessed = winner.has_value();
    last_foul_may_lose = winner == Color::white;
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

void Collector::collect_lines(std::string_view text, bool (*is_game)(std::string_view),
                              const std::function<Draft(std::string_view, int)>& read) {
    Lines lines(text);
    for (skip_title(lines, is_game); !lines.at_end() && wants_more(); lines.advance()) {
        const bool is_empty_row = lines.text().find_first_not_of(",; \t") == std::string_view::npos;
        if (!is_empty_row && !lines.text().starts_with('#'))
            collect([&] { return read(lines.text(), lines.number()); });
    }
}

void Collector::skip_title(Lines& lines, bool (*starts_game)(std::string_view)) {
    const auto first = first_after_title(lines, starts_game);
    for (; first && lines.number() < first->number(); lines.advance()) {
        if (!lines.text().starts_with('#')) warn_of_stray(lines.number(), lines.text());
    }
}

void Collector::warn_of_stray(int line, std::string_view text) {
    warn(line, phrase("{text} is outside any game, and is ignored", {{"text", excerpt(trim(text))}}));
}

void Collector::count_node(int line) {
    if (++nodes_ <= max_nodes) return;
    give_up(line, phrase("the file is over the limit of {count} nodes", {{"count", max_nodes}}));
    throw Unreadable(line, {});
}

void Collector::count_notes(std::size_t bytes, int line) {
    notes_bytes_ += bytes;
    if (notes_bytes_ <= max_notes_bytes) return;
    give_up(line, phrase("the file's notes are over the limit of {size} MiB", {{"size", max_notes_bytes >> 20U}}));
    throw Unreadable(line, {});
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
    if (has_given_up_) return;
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

int Collector::board_size_for(const Draft& draft) {
    int needed = 0;
    for (const Move& move : draft.record.moves) {
        if (move) needed = std::max({needed, move->x + 1, move->y + 1});
    }
    return board_size(std::nullopt, needed, draft.line);
}

std::optional<Rule> Collector::rule_in(std::string_view text, int line) {
    const auto rule = rule_named(text);
    if (!rule && !trim(text).empty() && !options_.rule)
        warn(line, phrase("{text} names no known rule, and is ignored", {{"text", excerpt(text)}}));
    return rule;
}

Reading Collector::finish() && {
    if (reading_.games.empty() && reading_.errors.empty()) refuse(note_at(1, phrase("there is no game in it")));
    return std::move(reading_);
}

ReadGame Collector::settle(Draft draft) {
    settle_names(draft);
    settle_rule(draft);
    std::optional<Note> illegal = draft.obstacle ? settle_tree(draft) : settle_moves(draft);
    drop_timing_that_does_not_fit(draft.record);
    return {std::move(draft.record),     draft.line,
            std::move(draft.move_lines), !draft.rule,
            std::move(illegal),          std::move(draft.tree),
            std::move(draft.obstacle)};
}

/// Like the next, it settles the result and gives the first illegal move.
std::optional<Note> Collector::settle_moves(Draft& draft) {
    Record& record = draft.record;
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
    return illegal;
}

std::optional<Note> Collector::settle_tree(Draft& draft) {
    if (const auto fault = judge(draft.record).illegal; fault && fault->in_opening)
        throw Unreadable(locate(*fault, draft).line, fault->phrase);
    std::optional<Note> illegal = draft.obstacle;
    std::optional<Result> on_board;
    if (draft.is_position) {
        const Verdict verdict = judge_main_line(draft.record.rules, *draft.tree);
        illegal = verdict.illegal ? std::optional(note_at(draft.line, verdict.illegal->phrase)) : std::nullopt;
        if (!illegal) on_board = verdict.game.result();
    }
    if (illegal) warn(illegal->line, phrase("{cause}; all moves are kept", {{"cause", illegal->phrase}}));
    settle_result(draft, on_board);
    return illegal;
}

void Collector::settle_names(Draft& draft) {
    Record& record = draft.record;
    for (std::string* name : {&record.black, &record.white, &record.event, &record.round, &record.place}) {
        if (name->size() > max_name_bytes && (name == &record.black || name == &record.white)) {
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
    if (!stated || (on_board && (on_board->winner == stated->winner || draft.board_overrules))) {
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
