#include "server/core/study/classrooms.hpp"

#include "common/overloaded.hpp"
#include "server/core/base/authority.hpp"

namespace gomoku::server {

void Classrooms::watch(ConnectionId connection, const std::string& study, bool is_owner) {
    if (const auto old = watched_.find(connection); old != watched_.end() && old->second != study) unwatch(connection);
    watched_.emplace(connection, study);
    Classroom& classroom = by_study_[study];
    (is_owner ? classroom.owners : classroom.others).insert(connection);
    journal_.send(connection, classroom.shown_by ? classroom.board : serialise(proto::StudyBoard{study}));
    count_audience(study, classroom);
}

void Classrooms::unwatch(ConnectionId connection) {
    const auto watching = watched_.find(connection);
    if (watching == watched_.end()) return;
    const std::string study = watching->second;
    Classroom& classroom = by_study_.at(study);
    if (classroom.shown_by == connection) show(connection, std::nullopt);
    watched_.erase(watching);
    classroom.owners.erase(connection);
    if (classroom.others.erase(connection) > 0) count_audience(study, classroom);
    if (classroom.owners.empty() && classroom.others.empty()) by_study_.erase(study);
}

Verdict Classrooms::show(ConnectionId connection, const std::optional<proto::ShownBoard>& board) {
    const auto watching = watched_.find(connection);
    if (watching == watched_.end()) return proto::Error{proto::ErrorCode::no_such_study, "watch a study first"};
    Classroom& classroom = by_study_.at(watching->second);
    if (!classroom.owners.contains(connection)) return not_permitted();
    classroom.shown_by = board ? std::optional(connection) : std::nullopt;
    classroom.board = serialise(proto::StudyBoard{watching->second, board});
    send(classroom.others, classroom.board);
    send(classroom.owners, classroom.board, connection);
    return std::nullopt;
}

void Classrooms::tell(const StudyNews& news, std::optional<ConnectionId> asker) {
    const auto found = by_study_.find(news.study);
    if (found == by_study_.end()) return;
    const Classroom& classroom = found->second;
    std::visit(Overloaded{[&](const proto::HomeworkTried& tried) { send(classroom.owners, serialise(tried)); },
                          [&](proto::StudyChanged changed) {
                              send(classroom.owners, serialise(changed), asker);
                              if (changed.tasks) changed.tasks = without_solutions(*changed.tasks);
                              send(classroom.others, serialise(changed));
                          },
                          [&](const proto::StudyDeleted& deleted) {
                              for (const auto* connections : {&classroom.owners, &classroom.others}) {
                                  send(*connections, serialise(deleted), asker);
                                  for (const ConnectionId connection : *connections) watched_.erase(connection);
                              }
                              by_study_.erase(found);
                          }},
               news.message);
}

void Classrooms::send(const std::set<ConnectionId>& connections, const SharedText& message,
                      std::optional<ConnectionId> except) {
    Crowd crowd(connections.begin(), connections.end());
    std::erase(crowd, except);
    if (!crowd.empty()) journal_.send_to_crowd(std::move(crowd), message);
}

void Classrooms::count_audience(const std::string& study, const Classroom& classroom) {
    send(classroom.owners, serialise(proto::StudyAudience{study, static_cast<int>(classroom.others.size())}));
}

std::vector<proto::HomeworkTask> without_solutions(std::vector<proto::HomeworkTask> tasks) {
    for (proto::HomeworkTask& task : tasks) {
        task.solution.reset();
        task.answers.clear();
    }
    return tasks;
}

}  // namespace gomoku::server
