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

void add_cluster(Exposition& page, const ClusterReport& report) {
    page.single("gomoku_servers", "gauge", "Servers of this service that are alive.", report.servers);
    page.single("gomoku_silent_servers", "gauge", "Those not heard through NATS.", report.silent_servers);
    page.single("gomoku_shards", "gauge", "Shards owned here.", report.shards);
    page.single("gomoku_ownerless_shards", "gauge", "Shards with no known owner.", report.ownerless_shards);
    page.single("gomoku_lease_seconds", "gauge", "What is left of this server's lease.",
                std::chrono::ceil<std::chrono::seconds>(report.lease_left).count());
    page.single("gomoku_shards_taken_total", "counter", "Shards taken.", report.shards_taken);
    page.single("gomoku_shards_released_total", "counter", "Shards handed over.", report.shards_released);
    page.single("gomoku_shards_lost_total", "counter", "Shards lost with a lease.", report.shards_lost);
    page.single("gomoku_relayed_requests_total", "counter", "Requests passed to other servers.",
                report.relayed_requests);
    page.single("gomoku_nats_messages_sent_total", "counter", "Messages published.", report.messages_sent);
    page.single("gomoku_nats_messages_received_total", "counter", "Messages received.", report.messages_received);
    page.single("gomoku_nats_gaps_total", "counter", "Times that messages were missed.", report.gaps);
}

}  // namespace

std::string render_metrics(const Hub& hub) {
    Census census = hub.census();
    Stats stats = hub.realm().stats;
    Exposition page;
    if (const auto report = hub.realm().cluster.report()) {
        add_cluster(page, *report);
        census.rooms = report->census.rooms;
        census.seeks = report->census.seeks;
        census.timers += report->census.timers;
        stats.merge(report->stats);
    }
    page.single("gomoku_connections", "gauge", "Open WebSockets.", census.connections);
    page.single("gomoku_players", "gauge", "Players who are connected or seated.", census.players);
    page.single("gomoku_rooms", "gauge", "Open rooms.", census.rooms);
    page.single("gomoku_damaged_rooms", "gauge", "Rooms that were set aside.",
                hub.realm().directory.damaged_rooms().size());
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
