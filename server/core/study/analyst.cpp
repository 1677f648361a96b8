#include "server/core/study/analyst.hpp"

#include "common/analysis/analysis.hpp"

namespace gomoku::server {
namespace {

/// Equal for equal positions, however they came about.
std::string key_of(const Game& game) {
    const Board& board = game.board();
    std::string key{static_cast<char>(game.rules().rule), static_cast<char>(game.to_move())};
    for (int x = 0; x < board.size(); ++x) {
        for (int y = 0; y < board.size(); ++y) key += board.at({x, y}) ? name_of(*board.at({x, y})).front() : '.';
    }
    return key;
}

}  // namespace

const analysis::Analysis* Analyst::recall(const Game& game) const {
    const auto found = remembered_.find(key_of(game));
    return found != remembered_.end() ? &found->second : nullptr;
}

void Analyst::remember(const Finding& finding) {
    if (finding.was_cut_short || !remembered_.emplace(finding.position, finding.analysis).second) return;
    oldest_first_.push_back(finding.position);
    if (oldest_first_.size() <= most_remembered) return;
    remembered_.erase(oldest_first_.front());
    oldest_first_.pop_front();
}

Work<Analyst::Finding> Analyst::work_for(ConnectionId connection, const Game& game) {
    return work_on(game, token_of(connection));
}

Verdict Analyst::watch(ConnectionId connection, const std::string& address, const Game& game,
                       std::optional<std::int64_t> tag) {
    const analysis::Analysis* known = recall(game);
    if (known == nullptr && !jobs_.has_room(Lane::analysing, address)) return too_busy();
    unwatch(connection);
    if (known != nullptr) {
        journal_.send(connection, serialise(proto::Analysed{*known, tag}));
        return std::nullopt;
    }
    const std::stop_token stop = askers_[connection].of_watching.get_token();
    const auto answer = [this, connection, tag, stop](const std::optional<Finding>& finding, Instant /*now*/) {
        if (!finding) return;
        remember(*finding);
        if (!stop.stop_requested()) journal_.send(connection, serialise(proto::Analysed{finding->analysis, tag}));
    };
    jobs_.start(work_on(game, stop), answer, address);
    return std::nullopt;
}

void Analyst::unwatch(ConnectionId connection) {
    if (const auto found = askers_.find(connection); found != askers_.end())
        std::exchange(found->second.of_watching, {}).request_stop();
}

void Analyst::forget(ConnectionId connection) {
    unwatch(connection);
    if (const auto asker = askers_.extract(connection)) asker.mapped().of_requests.request_stop();
}

Work<Analyst::Finding> Analyst::work_on(const Game& game, const std::stop_token& stop) const {
    const auto run = [game, stop, nodes = static_cast<int>(limits_.analysis_nodes)](Workbench& bench) {
        Finding finding{key_of(game)};
        if (stop.stop_requested()) return finding;
        finding.was_cut_short = false;
        const auto must_stop = [&] { return finding.was_cut_short |= stop.stop_requested() || bench.must_stop(); };
        finding.analysis = analysis::analyse(game, {nodes, must_stop, bench.adviser()});
        if (std::string& name = finding.analysis.adviser; !name.empty())
            name = proto::parse_name(name).value_or("engine");
        return finding;
    };
    return {Lane::analysing, run, time_for_analysis};
}

}  // namespace gomoku::server
