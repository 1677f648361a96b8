#pragma once

#include <functional>
#include <stdexcept>

#include "common/record/reading.hpp"

// The part of reading that is the same for all formats.

namespace gomoku::record {

/// Thrown inside a reader to refuse one game, and never out of it.
class Unreadable : public std::runtime_error {
public:
    Unreadable(int line, const Phrase& cause) : std::runtime_error(cause.english()), line_(line), cause_(cause) {}

    Note note() const { return note_at(line_, cause_); }

private:
    int line_;
    Phrase cause_;
};

Phrase too_many_moves();

/// A game as the text has it.
struct Draft {
    int line = 0;
    Record record;  ///< Its rule is set later, and its size comes from Collector::board_size.
    std::vector<int> move_lines;
    std::optional<Rule> rule;
    bool reason_is_guessed = false;   ///< The text names the winner, but not how the game was won.
    bool last_foul_may_lose = false;  ///< The text has no word on fouls, but allows that one ended the game.

    /// Throws if there are too many.
    void add_move(const Move& move, int move_line);
};

/// Turns drafts into the games of a Reading: settles their rule and result, and keeps the limits.
class Collector {
public:
    explicit Collector(const ReadOptions& options) : options_(options) {}

    /// False once a limit is passed, and the rest of the text should be left alone.
    bool wants_more() const { return !has_given_up_; }

    /// Adds the game, or the error if it is Unreadable.
    void collect(const std::function<Draft()>& read);

    void warn(int line, const Phrase& warning);
    void refuse(Note error);
    void give_up(int line, const Phrase& cause);

    /// The board for a game whose moves reach as far as the needed size. Throws if the stated size is impossible.
    int board_size(std::optional<std::int64_t> stated, int needed, int line);

    /// The rule that free text names: a word, a Gomocup league or a Gomocup number. Warns if it names none.
    std::optional<Rule> rule_in(std::string_view text, int line);

    Reading finish() &&;

private:
    ReadGame settle(Draft draft);
    void settle_names(Draft& draft);
    void settle_rule(Draft& draft);
    void settle_result(Draft& draft, const std::optional<Result>& on_board);

    ReadOptions options_;
    Reading reading_;
    std::size_t moves_ = 0;
    bool has_given_up_ = false;
};

}  // namespace gomoku::record
