#include "server/jobs/archivist.hpp"

#include <boost/asio/post.hpp>
#include <spdlog/spdlog.h>

#include "server/store/archive.hpp"

namespace gomoku::server {
namespace {

constexpr Duration sweep_interval = std::chrono::minutes(1);

constexpr std::size_t most_remembered_reports = 1000;

// Moves wait while games are deleted, so a backlog goes in small parts.
constexpr std::size_t games_per_sweep = 50;
constexpr Duration pause_between_sweeps{20};

AdminAnswer try_to_delete(const Database& database, const std::string& id) {
    try {
        if (!delete_game(database, id)) return {false, "there is no finished game with that id\n"};
        return {.text = "deleted game " + id + '\n'};
    } catch (const StoreError& error) {
        return {false, std::string("cannot delete it: ") + error.what() + '\n'};
    }
}

}  // namespace

Archivist::Archivist(asio::io_context& io, const Database& writable, asio::thread_pool& writer_thread,
                     const Limits& limits)
    : io_(io),
      writable_(writable),
      writer_thread_(writer_thread),
      limits_(limits),
      readable_(writable.path(), Database::Access::read) {
    if (limits.game_life) sweep_after({});
}

// Each reply is moved there and back, so that what it holds is destroyed on the game thread.

void Archivist::run_query(ArchiveQuery query, std::function<void(HttpAnswer)> reply) {
    if (queries_under_way_ >= limits_.archive_queries) {
        reply({.status = 503, .body = "The archive is busy; try again.\n"});
        return;
    }
    ++queries_under_way_;
    asio::post(reader_thread_, [this, query = std::move(query), reply = std::move(reply)]() mutable {
        asio::post(io_, [this, answer = try_query(query), reply = std::move(reply)] {
            --queries_under_way_;
            reply(answer);
        });
    });
}

void Archivist::delete_game(std::string id, std::function<void(const AdminAnswer&)> reply) {
    asio::post(writer_thread_, [this, id = std::move(id), reply = std::move(reply)]() mutable {
        asio::post(io_, [answer = try_to_delete(writable_, id), reply = std::move(reply)] { reply(answer); });
    });
}

HttpAnswer Archivist::try_query(const ArchiveQuery& query) {
    const auto report = [this](const std::string& damage) {
        if (reported_.size() >= most_remembered_reports) reported_.clear();
        if (reported_.insert(damage).second) spdlog::error("lists pass over this: {}", damage);
    };
    try {
        return query(readable_, report);
    } catch (const StoreError& error) {
        spdlog::error("cannot read the archive: {}", error.what());
        return {.status = 500, .body = "That cannot be read from the archive; the server's log says why.\n"};
    }
}

void Archivist::sweep_after(Duration delay) {
    sweep_timer_.expires_after(delay);
    sweep_timer_.async_wait([this](NetError cancelled) {
        if (cancelled) return;
        asio::post(writer_thread_, [this] {
            const Duration next = sweep() ? pause_between_sweeps : std::min(sweep_interval, *limits_.game_life);
            asio::post(io_, [this, next] { sweep_after(next); });
        });
    });
}

bool Archivist::sweep() const {
    try {
        const WallTime today = std::chrono::floor<Duration>(std::chrono::system_clock::now());
        return delete_games_before(writable_, today - *limits_.game_life, games_per_sweep) == games_per_sweep;
    } catch (const StoreError& error) {
        spdlog::warn("cannot delete old games: {}", error.what());
        return false;
    }
}

}  // namespace gomoku::server
