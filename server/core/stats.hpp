#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <map>

#include "common/time.hpp"
#include "proto/error.hpp"

namespace gomoku::server {

struct LatencyHistogram {
    /// The buckets' upper bounds, in seconds. One more bucket takes the rest.
    static constexpr std::array bounds{0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0};

    std::array<std::uint64_t, bounds.size() + 1> counts{};
    double total_seconds = 0;

    void add(std::chrono::duration<double> latency) {
        ++counts.at(std::ranges::lower_bound(bounds, latency.count()) - bounds.begin());
        total_seconds += latency.count();
    }

    void merge(const LatencyHistogram& other) {
        std::ranges::transform(counts, other.counts, counts.begin(), std::plus());
        total_seconds += other.total_seconds;
    }
};

/// What has happened since the start.
struct Stats {
    std::uint64_t moves = 0;
    std::uint64_t failed_commits = 0;
    std::map<proto::ErrorCode, std::uint64_t> refusals;
    LatencyHistogram commit_latency;
    LatencyHistogram move_latency;  ///< From taking a move until its update may be sent.
    Instant last_commit;            ///< When it ended, in the time of the hub's caller.

    /// A move that came at this time was in the last commit.
    void add_move(Instant heard_at) {
        ++moves;
        move_latency.add(last_commit - heard_at);
    }

    /// Takes in a shard's, whose refusals its visitors' fronts have counted.
    void merge(const Stats& other) {
        moves += other.moves;
        failed_commits += other.failed_commits;
        commit_latency.merge(other.commit_latency);
        move_latency.merge(other.move_latency);
    }
};

/// What there is now.
struct Census {
    std::size_t connections = 0;
    std::size_t players = 0;
    std::size_t rooms = 0;
    std::size_t seeks = 0;
    std::size_t timers = 0;

    bool operator==(const Census&) const = default;
};

/// How one server of several is doing.
struct ClusterReport {
    std::string hindrance;  ///< Why it should be sent no clients; empty if it is ready.
    std::size_t servers = 0;
    std::size_t silent_servers = 0;
    std::size_t shards = 0;
    std::size_t ownerless_shards = 0;
    Duration lease_left{};

    // Since the start.
    std::uint64_t shards_taken = 0;
    std::uint64_t shards_released = 0;
    std::uint64_t shards_lost = 0;
    std::uint64_t relayed_requests = 0;
    std::uint64_t messages_sent = 0;
    std::uint64_t messages_received = 0;
    std::uint64_t gaps = 0;

    // Of its shards.
    Census census;
    Stats stats;
};

}  // namespace gomoku::server
