#pragma once

#include "proto/chapters.hpp"
#include "proto/people.hpp"

// Record files, shared studies, their live boards and their homework.

namespace gomoku::proto {

/// What a study's owner shows to those who follow it.
struct ShownBoard {
    int chapter = 0;
    Diagram position;
    std::string comment;
    std::vector<Sign> signs;

    static void fields(auto& wire, auto& self) {
        wire.defaulted("chapter", self.chapter);
        wire.required("position", self.position);
        wire.optional("comment", self.comment);
        wire.optional("signs", self.signs);
    }
};

namespace request {

/// A piece of what the next read_record, write_record, create_study or save_study takes.
struct Upload {
    std::string data;  ///< In base 64.
    bool continues = false;

    static constexpr std::string_view type = "upload";
    static void fields(auto& wire, auto& self) {
        wire.required("data", self.data);
        wire.optional("continues", self.continues);
    }
};

struct ReadRecord {
    std::optional<Rule> rule;  ///< Overrules the file.
    std::string language;      ///< Of the warnings and the error.

    static constexpr std::string_view type = "read_record";
    static void fields(auto& wire, auto& self) {
        wire.optional("rule", self.rule);
        wire.optional("language", self.language);
    }
};

struct WriteRecord {
    static constexpr std::string_view type = "write_record";
};

struct CreateStudy {
    std::string name;

    static constexpr std::string_view type = "create_study";
    static void fields(auto& wire, auto& self) { wire.required("name", self.name, must_be::Line{max_title_length}); }
};

struct SaveStudy {
    std::string study;
    int revision = 0;  ///< The one that was edited.

    static constexpr std::string_view type = "save_study";
    static void fields(auto& wire, auto& self) {
        wire.required("study", self.study);
        wire.required("revision", self.revision);
    }
};

/// Changes what is given.
struct SetStudy {
    std::string study;
    std::optional<std::string> name;
    std::optional<std::optional<std::int64_t>> class_id;

    static constexpr std::string_view type = "set_study";
    static void fields(auto& wire, auto& self) {
        wire.required("study", self.study);
        wire.optional("name", self.name, must_be::Line{max_title_length});
        wire.changed("class", self.class_id);
    }
};

struct DeleteStudy {
    std::string study;

    static constexpr std::string_view type = "delete_study";
    static void fields(auto& wire, auto& self) { wire.required("study", self.study); }
};

struct ListStudies {
    static constexpr std::string_view type = "list_studies";
};

struct WatchStudy {
    std::string study;

    static constexpr std::string_view type = "watch_study";
    static void fields(auto& wire, auto& self) { wire.required("study", self.study); }
};

struct UnwatchStudy {
    static constexpr std::string_view type = "unwatch_study";
};

/// In the study that this connection watches.
struct ShowBoard {
    std::optional<ShownBoard> board;  ///< Nothing ends the showing.

    static constexpr std::string_view type = "show_board";
    static void fields(auto& wire, auto& self) { wire.required("board", self.board); }
};

struct AddTask {
    std::string study;
    std::optional<std::string> title;
    std::optional<std::string> puzzle;
    std::optional<Diagram> position;
    std::vector<Point> answers;  ///< Without any, the task is to win.

    static constexpr std::string_view type = "add_task";
    static void fields(auto& wire, auto& self) {
        wire.required("study", self.study);
        wire.optional("title", self.title, must_be::Line{max_title_length});
        wire.optional("puzzle", self.puzzle);
        wire.optional("position", self.position);
        wire.check(self.puzzle.has_value() != self.position.has_value(), "give one of puzzle and position");
        wire.optional("answers", self.answers);
        wire.check(self.position || self.answers.empty(), "only a position can have answers");
    }
};

struct RemoveTask {
    std::string study;
    int task = 0;

    static constexpr std::string_view type = "remove_task";
    static void fields(auto& wire, auto& self) {
        wire.required("study", self.study);
        wire.required("task", self.task);
    }
};

struct GetHomework {
    std::string study;

    static constexpr std::string_view type = "get_homework";
    static void fields(auto& wire, auto& self) { wire.required("study", self.study); }
};

}  // namespace request

struct RecordRead {
    std::string content;  ///< Chapters.
    std::vector<std::string> warnings;

    static constexpr std::string_view type = "record";
    static void fields(auto& wire, auto& self) {
        wire.required("content", self.content);
        wire.required("warnings", self.warnings);
    }
};

struct RecordWritten {
    std::string sgf;

    static constexpr std::string_view type = "record_file";
    static void fields(auto& wire, auto& self) { wire.required("sgf", self.sgf); }
};

struct StudyHeading {
    std::string id;
    std::string name;
    Person owner;
    std::optional<std::int64_t> class_id;  ///< Its pupils find it in their list.
    int revision = 0;                      ///< Of the content.
    WallTime changed;

    static void fields(auto& wire, auto& self) {
        wire.required("study", self.id);
        wire.required("name", self.name);
        wire.required("owner", self.owner);
        wire.required("class", self.class_id);
        wire.required("revision", self.revision);
        wire.required("changed_ms", self.changed);
    }
};

/// How somebody has fared with a task, up to when they first solved it.
struct TaskResult {
    int task = 0;
    bool is_solved = false;
    int misses = 0;
    bool had_help = false;

    bool operator==(const TaskResult&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("task", self.task);
        wire.required("solved", self.is_solved);
        wire.required("misses", self.misses);
        wire.required("helped", self.had_help);
    }
};

/// The store keeps tasks in this form too.
struct HomeworkTask {
    int number = 0;
    std::optional<std::string> title;
    Diagram position;

    // One of these, and only for the study's owner.
    std::optional<analysis::Win> solution;
    std::vector<Point> answers;

    static void fields(auto& wire, auto& self) {
        wire.required("task", self.number);
        wire.optional("title", self.title);
        wire.required("position", self.position);
        wire.optional("solution", self.solution);
        wire.optional("answers", self.answers);
    }
};

struct StudyOpened {
    StudyHeading heading;
    std::string content;  ///< Chapters.
    std::vector<HomeworkTask> tasks;
    std::vector<TaskResult> results;  ///< The receiver's.

    static constexpr std::string_view type = "study";
    static void fields(auto& wire, auto& self) {
        wire.merged(self.heading);
        wire.required("content", self.content);
        wire.required("tasks", self.tasks);
        wire.required("results", self.results);
    }
};

/// To whoever changed it, and to all who watch it.
struct StudyChanged {
    StudyHeading heading;
    std::optional<std::vector<HomeworkTask>> tasks;  ///< If those have changed.

    static constexpr std::string_view type = "study_changed";
    static void fields(auto& wire, auto& self) {
        wire.merged(self.heading);
        wire.optional("tasks", self.tasks);
    }
};

struct StudyDeleted {
    std::string study;

    static constexpr std::string_view type = "study_deleted";
    static void fields(auto& wire, auto& self) { wire.required("study", self.study); }
};

struct ListedStudy {
    StudyHeading heading;
    int tasks = 0;
    int solved = 0;  ///< By the receiver.

    static void fields(auto& wire, auto& self) {
        wire.merged(self.heading);
        wire.required("tasks", self.tasks);
        wire.required("solved", self.solved);
    }
};

/// The receiver's own and their class's, the last changed first.
struct StudyList {
    std::vector<ListedStudy> studies;

    static constexpr std::string_view type = "studies";
    static void fields(auto& wire, auto& self) { wire.required("studies", self.studies); }
};

struct StudyBoard {
    std::string study;
    std::optional<ShownBoard> board;  ///< Nothing while the owner shows none.

    static constexpr std::string_view type = "study_board";
    static void fields(auto& wire, auto& self) {
        wire.required("study", self.study);
        wire.required("board", self.board);
    }
};

/// To the owner.
struct StudyAudience {
    std::string study;
    int watching = 0;  ///< Connections of others.

    static constexpr std::string_view type = "study_audience";
    static void fields(auto& wire, auto& self) {
        wire.required("study", self.study);
        wire.required("watching", self.watching);
    }
};

struct Solver {
    Person person;
    std::vector<TaskResult> results;

    static void fields(auto& wire, auto& self) {
        wire.merged(self.person);
        wire.required("results", self.results);
    }
};

/// To the owner: by name, the class's pupils and all others who have tried a task.
struct Homework {
    std::string study;
    std::vector<Solver> solvers;

    static constexpr std::string_view type = "homework";
    static void fields(auto& wire, auto& self) {
        wire.required("study", self.study);
        wire.required("solvers", self.solvers);
    }
};

/// To the owner, while she watches the study.
struct HomeworkTried {
    std::string study;
    Person person;
    TaskResult result;

    static constexpr std::string_view type = "homework_tried";
    static void fields(auto& wire, auto& self) {
        wire.required("study", self.study);
        wire.required("solver", self.person);
        wire.required("result", self.result);
    }
};

}  // namespace gomoku::proto
