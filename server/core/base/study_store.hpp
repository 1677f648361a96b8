#pragma once

#include "common/analysis/puzzle.hpp"
#include "proto/studies.hpp"
#include "server/core/base/player.hpp"

// The parts of the Store that are about study. They change only within Store::transact.

namespace gomoku::server {

struct Study {
    std::string id;
    PlayerId owner{};
    std::string name;
    std::optional<ClassId> school_class;
    int revision = 0;
    WallTime changed;
    int tasks_set = 0;  ///< Removed ones too, so that no number is given twice.
};

class StudyStore {
public:
    virtual ~StudyStore() = default;

    virtual std::optional<Study> find(std::string_view id) = 0;
    virtual std::vector<Study> owned_by(PlayerId owner) = 0;
    virtual std::vector<Study> set_for(ClassId school_class) = 0;

    /// It may be new.
    virtual void save(const Study& study) = 0;

    /// With its content, its tasks and their results.
    virtual void remove(std::string_view id) = 0;

    virtual std::string content_of(std::string_view id) = 0;
    virtual void set_content(std::string_view id, std::string_view content) = 0;

    /// By number.
    virtual std::vector<proto::HomeworkTask> tasks_of(std::string_view id) = 0;
    virtual std::size_t count_tasks(std::string_view id) = 0;
    virtual void add_task(std::string_view id, const proto::HomeworkTask& task) = 0;

    /// With its results. False if there is no such task.
    virtual bool remove_task(std::string_view id, int task) = 0;

    // These two go by the results.
    virtual std::vector<PlayerId> solvers_of(std::string_view id) = 0;
    virtual std::vector<std::string> studies_tried_by(PlayerId player) = 0;
    virtual std::vector<proto::TaskResult> results_of(std::string_view id, PlayerId player) = 0;

    /// Does nothing, and gives false, if the task is gone.
    virtual bool set_result(std::string_view id, PlayerId player, const proto::TaskResult& result) = 0;

    /// A review goes when its game does. A damaged one counts as none.
    virtual std::optional<analysis::Review> find_review(std::string_view game) = 0;
    virtual void keep_review(std::string_view game, const analysis::Review& review) = 0;
};

struct RatedPuzzle {
    std::string id;
    int rating = 0;
};

struct MinedPuzzle {
    analysis::Puzzle puzzle;
    std::optional<std::string> game;  ///< While that is in the public list.
};

/// The puzzles that this server has mined, and how accounts have fared with any.
class PuzzleStore {
public:
    virtual ~PuzzleStore() = default;

    virtual std::optional<MinedPuzzle> find(std::string_view id) = 0;

    /// Up to `most` on either side of the rating.
    virtual std::vector<RatedPuzzle> near(Rule rule, int rating, std::size_t most) = 0;

    /// Unless it is there already, or there are `most`.
    virtual void add(const analysis::Puzzle& puzzle, std::string_view game, std::size_t most) = 0;

    virtual std::optional<RatingRecord> rating_of(PlayerId player) = 0;

    /// Whether their first try solved it; nothing if there has been none.
    virtual std::optional<bool> first_try(PlayerId player, std::string_view id) = 0;
    virtual std::vector<proto::TriedPuzzle> first_tries_of(PlayerId player) = 0;
    virtual void note_first_try(PlayerId player, std::string_view id, bool solved, const RatingRecord& rating) = 0;
};

}  // namespace gomoku::server
