#pragma once

#include "client/desktop/analysis/reviewed_line.hpp"
#include "client/desktop/board/board_view.hpp"
#include "client/desktop/replay/study.hpp"
#include "common/record/reading.hpp"
#include "proto/archive.hpp"

namespace gomoku::desktop {

/// What a click on the board does while a record is being edited.
enum class Tool : std::uint8_t { move, black, white, erase, triangle, square, circle, cross, label };

/// The computer, as the user's opponent in a study.
struct Sparring {
    Color color = Color::white;
    int level = 0;
};

/// What the user has asked the computer about: each position as it is shown, or the whole game.
enum class Advice : std::uint8_t { analysis, review };

/// A study as it is shown, with who played it and what the user is doing to it. It outlives the page.
class Replay {
public:
    /// Moves are cut off where one has no place on the board.
    explicit Replay(proto::ArchivedGame game, std::optional<Advice> advice = {});

    /// `fault` tells of the game's illegal move, if it has one.
    Replay(const record::ReadGame& game, std::optional<record::Phrase> fault);

    Study& study() { return study_; }
    const Study& study() const { return study_; }

    /// The main line, with all that is known of its players.
    proto::ArchivedGame game() const;

    const std::string& archive_id() const { return origin_.id; }

    /// The main line for saving. Nothing if its rules are not known.
    std::optional<record::Record> record_to_save() const;

    std::optional<record::Phrase> fault() const;

    /// The position, judged. Nothing if the rule is not known.
    std::optional<Game> judged() const { return is_known(origin_.settings) ? study_.judged() : std::nullopt; }

    /// How the line ends, if it does here.
    std::optional<proto::ResultState> result() const;

    BoardView view() const;

    /// Set while the record is being edited.
    std::optional<Tool> tool() const { return tool_; }
    void set_tool(Tool tool) { tool_ = tool; }

    /// Where the game is over on the board, this goes back a move. Precondition: the rule is known.
    void start_editing();

    /// Returns to the main line.
    void stop_editing();

    /// Applies the tool. A label is `label`, or else the next free letter. True if the record has changed.
    bool use_tool(Point point, const std::string& label);

    const std::optional<Sparring>& sparring() const { return sparring_; }
    void set_sparring(std::optional<Sparring> sparring) { sparring_ = sparring; }

    std::optional<Advice> advice() const { return advice_; }
    void set_advice(std::optional<Advice> advice) { advice_ = advice; }

    /// Nothing until one is asked for, or if there are no moves for it.
    std::optional<ReviewedLine>& review() { return review_; }

    /// Makes review() fit the main line. Its findings stay as long as the moves do.
    void update_review();

private:
    proto::ArchivedGame origin_;
    std::optional<record::Phrase> fault_;
    Study study_;
    std::optional<Tool> tool_;
    std::optional<Sparring> sparring_;
    std::optional<Advice> advice_;
    std::optional<ReviewedLine> review_;
};

/// Nothing for a tool that makes no mark.
std::optional<record::Mark> mark_of(Tool tool);

}  // namespace gomoku::desktop
