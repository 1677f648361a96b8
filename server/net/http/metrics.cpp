#include "server/net/http/metrics.hpp"

#include <sstream>

namespace gomoku::server {
namespace {

class Exposition {
public:
    Exposition() { out_.precision(12); }

    std::string text() const { return out_.str(); }

    void single(const char* name, const char* type, const char* help, std::uint64_t value) {
        describe(name, type, help);
        out_ << name << ' ' << value << '\n';
    }

    void refusals(const char* name, const char* help, const std::map<proto::ErrorCode, std::uint64_t>& counts) {
        describe(name, "counter", help);
        for (const auto& [code, word] : names<proto::ErrorCode>) {
            out_ << name << "{code=\"" << word << "\"} " << (counts.contains(code) ? counts.at(code) : 0) << '\n';
        }
    }

    void histogram(const char* name, const char* help, const LatencyHistogram& latencies) {
        describe(name, "histogram", help);
        std::uint64_t count = 0;
        for (std::size_t bucket = 0; bucket < LatencyHistogram::bounds.size(); ++bucket) {
            count += latencies.counts.at(bucket);
            out_ << name << "_bucket{le=\"" << LatencyHistogram::bounds.at(bucket) << "\"} " << count << '\n';
        }
        count += latencies.counts.back();
        out_ << name << "_bucket{le=\"+Inf\"} " << count << '\n';
        out_ << name << "_sum " << latencies.total_seconds << '\n' << name << "_count " << count << '\n';
    }

private:
    void describe(const char* name, const char* type, const char* help) {
        out_ << "# HELP " << name << ' ' << help << "\n# TYPE " << name << ' ' << type << '\n';
    }

    std::ostringstream out_;
};

}  // namespace

std::string render_metrics(const Hub& hub) {
    const Census census = hub.census();
    const Stats& stats = hub.realm().stats;
    Exposition page;
    page.single("gomoku_connections", "gauge", "Open WebSockets.", census.connections);
    page.single("gomoku_players", "gauge", "Players who are connected or seated.", census.players);
    page.single("gomoku_rooms", "gauge", "Open rooms.", census.rooms);
    page.single("gomoku_damaged_rooms", "gauge", "Rooms that were set aside.", hub.realm().rooms.damaged().size());
    page.single("gomoku_seeks", "gauge", "Connections waiting for a quick match.", census.seeks);
    page.single("gomoku_timers", "gauge", "Deadlines being kept.", census.timers);
    page.single("gomoku_storage_stalled", "gauge", "1 while a commit is overdue or has failed.",
                hub.is_halted() ? 1 : 0);
    page.single("gomoku_moves_total", "counter", "Moves stored.", stats.moves);
    page.single("gomoku_failed_commits_total", "counter", "Commits that failed.", stats.failed_commits);
    page.refusals("gomoku_refusals_total", "Requests refused.", stats.refusals);
    page.histogram("gomoku_commit_seconds", "Time for a commit.", stats.commit_latency);
    page.histogram("gomoku_move_seconds", "Time from taking a move to sending its update.", stats.move_latency);
    return page.text();
}

}  // namespace gomoku::server
