#include "proto/codec.hpp"
#include "server/store/study/sql_study_store.hpp"

namespace gomoku::server {
namespace {

std::vector<Study> select_studies(Driver& driver, const std::string& condition, Parameters parameters) {
    std::vector<Study> studies;
    driver.select("SELECT id, owner, name, class, revision, changed_ms, tasks_set FROM studies WHERE " + condition,
                  parameters, [&](const Row& row) {
                      if (!proto::is_utf8(row.text(0)) || !proto::is_utf8(row.text(2)))
                          throw StoreError("a study's name is no text");
                      const auto school_class = row.is_null(3) ? std::nullopt : std::optional(ClassId{row.integer(3)});
                      studies.push_back({std::string(row.text(0)), PlayerId{row.integer(1)}, std::string(row.text(2)),
                                         school_class, static_cast<int>(row.integer(4)), read_time(row, 5),
                                         static_cast<int>(row.integer(6))});
                  });
    return studies;
}

}  // namespace

std::optional<Study> SqlStudyStore::find(std::string_view id) {
    auto studies = select_studies(driver_, "id = $1", {id});
    return studies.empty() ? std::nullopt : std::optional(std::move(studies.front()));
}

std::vector<Study> SqlStudyStore::owned_by(PlayerId owner) {
    return select_studies(driver_, "owner = $1", {number_of(owner)});
}

std::vector<Study> SqlStudyStore::set_for(ClassId school_class) {
    return select_studies(driver_, "class = $1", {number_of(school_class)});
}

void SqlStudyStore::save(const Study& study) {
    driver_.change(
        "INSERT INTO studies (id, owner, name, class, revision, changed_ms, tasks_set) VALUES ($1, $2, $3, $4, $5, $6, "
        "$7) "
        "ON CONFLICT (id) DO UPDATE SET name = $3, class = $4, revision = $5, changed_ms = $6, tasks_set = $7",
        {study.id, number_of(study.owner), study.name, number_or_null(study.school_class), number_of(study.revision),
         number_of(study.changed), number_of(study.tasks_set)});
}

void SqlStudyStore::remove(std::string_view id) {
    for (const std::string table : {"task_results", "tasks", "study_contents"})
        driver_.change("DELETE FROM " + table + " WHERE study = $1", {id});
    driver_.change("DELETE FROM studies WHERE id = $1", {id});
}

std::string SqlStudyStore::content_of(std::string_view id) {
    std::string content;
    driver_.select("SELECT content FROM study_contents WHERE study = $1", {id},
                   [&](const Row& row) { content = row.text(0); });
    if (!proto::is_utf8(content)) throw StoreError("a study's content is no text");
    return content;
}

void SqlStudyStore::set_content(std::string_view id, std::string_view content) {
    driver_.change(
        "INSERT INTO study_contents (study, content) VALUES ($1, $2) ON CONFLICT (study) DO UPDATE SET content = $2",
        {id, content});
}

std::vector<proto::HomeworkTask> SqlStudyStore::tasks_of(std::string_view id) {
    std::vector<proto::HomeworkTask> tasks;
    driver_.select("SELECT task FROM tasks WHERE study = $1 ORDER BY number", {id}, [&](const Row& row) {
        auto decoded = proto::decode_task(row.text(0));
        auto* task = std::get_if<proto::HomeworkTask>(&decoded);
        if (task == nullptr || (task->solution ? task->solution->line : task->answers).empty())
            throw StoreError("a task is damaged");
        tasks.push_back(std::move(*task));
    });
    return tasks;
}

std::size_t SqlStudyStore::count_tasks(std::string_view id) {
    return select_ids<int>(driver_, "SELECT number FROM tasks WHERE study = $1", {id}).size();
}

void SqlStudyStore::add_task(std::string_view id, const proto::HomeworkTask& task) {
    driver_.change("INSERT INTO tasks (study, number, task) VALUES ($1, $2, $3)",
                   {id, number_of(task.number), proto::encode_body(task)});
}

bool SqlStudyStore::remove_task(std::string_view id, int task) {
    driver_.change("DELETE FROM task_results WHERE study = $1 AND task = $2", {id, number_of(task)});
    return driver_.change("DELETE FROM tasks WHERE study = $1 AND number = $2", {id, number_of(task)}) > 0;
}

std::vector<PlayerId> SqlStudyStore::solvers_of(std::string_view id) {
    return select_ids<PlayerId>(driver_, "SELECT DISTINCT player FROM task_results WHERE study = $1 ORDER BY player",
                                {id});
}

std::vector<std::string> SqlStudyStore::studies_tried_by(PlayerId player) {
    std::vector<std::string> ids;
    driver_.select("SELECT DISTINCT study FROM task_results WHERE player = $1 ORDER BY study", {number_of(player)},
                   [&](const Row& row) { ids.emplace_back(row.text(0)); });
    return ids;
}

std::vector<proto::TaskResult> SqlStudyStore::results_of(std::string_view id, PlayerId player) {
    std::vector<proto::TaskResult> results;
    driver_.select(
        "SELECT task, solved, misses, helped FROM task_results WHERE study = $1 AND player = $2 ORDER BY task",
        {id, number_of(player)}, [&](const Row& row) {
            results.push_back({static_cast<int>(row.integer(0)), row.integer(1) == 1, static_cast<int>(row.integer(2)),
                               row.integer(3) == 1});
        });
    return results;
}

bool SqlStudyStore::set_result(std::string_view id, PlayerId player, const proto::TaskResult& result) {
    return driver_.change(
               "INSERT INTO task_results (study, player, task, solved, misses, helped) "
               "SELECT study, $2, number, $4, $5, $6 FROM tasks WHERE study = $1 AND number = $3 "
               "ON CONFLICT (study, player, task) DO UPDATE SET solved = $4, misses = $5, helped = $6",
               {id, number_of(player), number_of(result.task), number_of(result.is_solved), number_of(result.misses),
                number_of(result.had_help)}) > 0;
}

std::optional<analysis::Review> SqlStudyStore::find_review(std::string_view game) {
    std::optional<analysis::Review> review;
    driver_.select("SELECT review FROM reviews WHERE game = $1", {game}, [&](const Row& row) {
        auto decoded = proto::decode_review(row.text(0));
        if (auto* sound = std::get_if<analysis::Review>(&decoded)) review = std::move(*sound);
    });
    return review;
}

void SqlStudyStore::keep_review(std::string_view game, const analysis::Review& review) {
    driver_.change(
        "INSERT INTO reviews (game, review) SELECT id, $2 FROM games WHERE id = $1 ON CONFLICT (game) DO UPDATE SET "
        "review = $2",
        {game, proto::encode_body(review)});
}

}  // namespace gomoku::server
