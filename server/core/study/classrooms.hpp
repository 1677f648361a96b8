#pragma once

#include <set>

#include "server/core/base/journal.hpp"
#include "server/core/base/news.hpp"

namespace gomoku::server {

/// Who watches which study, and the board that its owner shows them. Nothing of it is stored. A connection watches one.
class Classrooms {
public:
    explicit Classrooms(Journal& journal) : journal_(journal) {}

    void watch(ConnectionId connection, const std::string& study, bool is_owner);
    void unwatch(ConnectionId connection);

    /// The board stays until another is shown, or this connection leaves.
    Verdict show(ConnectionId connection, const std::optional<proto::ShownBoard>& board);

    /// To those whom it concerns, but for `asker`, whose answer tells it.
    void tell(const StudyNews& news, std::optional<ConnectionId> asker);

private:
    struct Classroom {
        std::set<ConnectionId> owners;  ///< Her tabs and devices.
        std::set<ConnectionId> others;
        std::optional<ConnectionId> shown_by;
        SharedText board;
    };

    void send(const std::set<ConnectionId>& connections, const SharedText& message,
              std::optional<ConnectionId> except = {});
    void count_audience(const std::string& study, const Classroom& classroom);

    Journal& journal_;
    std::unordered_map<std::string, Classroom> by_study_;
    std::unordered_map<ConnectionId, std::string> watched_;
};

/// As those get them who are to solve them.
std::vector<proto::HomeworkTask> without_solutions(std::vector<proto::HomeworkTask> tasks);

}  // namespace gomoku::server
