#pragma once

#include <functional>
#include <stdexcept>

#include "common/record/main_line.hpp"
#include "common/record/reading.hpp"
#include "common/record/text.hpp"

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
    bool board_overrules = false;     ///< The result holds only if the board has none.
    std::optional<Tree> tree;
    std::optional<Note> obstacle;
    bool is_position = false;  ///< The obstacle is setup stones.

    /// Throws if there are too many.
    void add_move(const Move& move, int move_line);

    /// Takes the size and the moves from it.
    MainLine set_tree(Tree whole, const std::function<int(NodeId)>& line_of);

    /// Keeps a fact that a Record has no field for, as a line of its comment. Does nothing if the value is empty.
    void add_remark(std::string_view subject, std::string_view value);

    /// For a text that names the winner, or nobody for a draw, and says no more.
    void set_winner(std::optional<Color> winner);
};

/// Turns drafts into the games of a Reading: settles their rule and result, and keeps the limits.
class Collector {
public:
    explicit Collector(ReadOptions options) : options_(std::move(options)) {}

    /// False once a limit is passed, and the rest of the text should be left alone.
    bool wants_more() const { return !has_given_up_; }

    /// Adds the game, or the error if it is Unreadable.
    void collect(const std::function<Draft()>& read);

    /// For formats with a game on each line. What stands above the first line that `is_game` is a title.
    void collect_lines(std::string_view text, bool (*is_game)(std::string_view),
                       const std::function<Draft(std::string_view text, int line)>& read);

    /// Goes past a title, with a warning.
    void skip_title(Lines& lines, bool (*starts_game)(std::string_view));
    void warn_of_stray(int line, std::string_view text);

    /// For a tree that is growing. Beyond the limits, they give up and throw.
    void count_node(int line);
    void count_notes(std::size_t bytes, int line);

    void warn(int line, const Phrase& warning);
    void refuse(Note error);
    void give_up(int line, const Phrase& cause);

    /// The board for a game whose moves reach as far as the needed size. Throws if the stated size is impossible.
    int board_size(std::optional<std::int64_t> stated, int needed, int line);

    /// The same, for moves that are on the record already.
    int board_size_for(const Draft& draft);

    /// As rule_named(), and warns if it names none.
    std::optional<Rule> rule_in(std::string_view text, int line);

    Reading finish() &&;

private:
    ReadGame settle(Draft draft);
    std::optional<Note> settle_moves(Draft& draft);
    std::optional<Note> settle_tree(Draft& draft);
    void settle_names(Draft& draft);
    void settle_rule(Draft& draft);
    void settle_result(Draft& draft, const std::optional<Result>& on_board);

    ReadOptions options_;
    Reading reading_;
    std::size_t moves_ = 0;
    std::size_t nodes_ = 0;
    std::size_t notes_bytes_ = 0;
    bool has_given_up_ = false;
};

}  // namespace gomoku::record
