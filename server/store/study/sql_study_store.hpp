#pragma once

#include "server/store/columns.hpp"

namespace gomoku::server {

class SqlStudyStore final : public StudyStore {
public:
    explicit SqlStudyStore(Driver& driver) : driver_(driver) {}

    std::optional<Study> find(std::string_view id) override;
    std::vector<Study> owned_by(PlayerId owner) override;
    std::vector<Study> set_for(ClassId school_class) override;
    void save(const Study& study) override;
    void remove(std::string_view id) override;
    std::string content_of(std::string_view id) override;
    void set_content(std::string_view id, std::string_view content) override;
    std::vector<proto::HomeworkTask> tasks_of(std::string_view id) override;
    std::size_t count_tasks(std::string_view id) override;
    void add_task(std::string_view id, const proto::HomeworkTask& task) override;
    bool remove_task(std::string_view id, int task) override;
    std::vector<PlayerId> solvers_of(std::string_view id) override;
    std::vector<std::string> studies_tried_by(PlayerId player) override;
    std::vector<proto::TaskResult> results_of(std::string_view id, PlayerId player) override;
    bool set_result(std::string_view id, PlayerId player, const proto::TaskResult& result) override;
    std::optional<analysis::Review> find_review(std::string_view game) override;
    void keep_review(std::string_view game, const analysis::Review& review) override;

private:
    Driver& driver_;
};

class SqlPuzzleStore final : public PuzzleStore {
public:
    explicit SqlPuzzleStore(Driver& driver) : driver_(driver) {}

    std::optional<MinedPuzzle> find(std::string_view id) override;
    std::vector<RatedPuzzle> near(Rule rule, int rating, std::size_t most) override;
    void add(const analysis::Puzzle& puzzle, std::string_view game, std::size_t most) override;
    std::optional<RatingRecord> rating_of(PlayerId player) override;
    std::optional<bool> first_try(PlayerId player, std::string_view id) override;
    std::vector<proto::TriedPuzzle> first_tries_of(PlayerId player) override;
    void note_first_try(PlayerId player, std::string_view id, bool solved, const RatingRecord& rating) override;

private:
    Driver& driver_;
};

}  // namespace gomoku::server
