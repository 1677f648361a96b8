#include "server/core/rooms/archive_sweeper.hpp"

#include "server/core/base/timetable.hpp"

namespace gomoku::server {
namespace {

constexpr Duration sweep_interval = std::chrono::minutes(1);

// Moves wait while games are deleted, so a backlog goes in small parts.
constexpr std::size_t games_per_sweep = 50;
constexpr Duration pause_between_sweeps{20};

}  // namespace

void ArchiveSweeper::run_due(Instant real_now) {
    if (!fires(sweep_at_, real_now)) return;
    const Duration life = limits_.game_life.value();
    const auto sweep = [before = effects_.wall_time() - life](Workbench& bench) {
        return bench.store().delete_games_before(before, games_per_sweep);
    };
    const auto plan_the_next = [this, life, real_now](std::optional<std::size_t> deleted, Instant) {
        sweep_at_ = real_now + (deleted == games_per_sweep ? pause_between_sweeps : std::min(sweep_interval, life));
    };
    jobs_.start(Work<std::size_t>{Lane::writing, sweep}, plan_the_next);
}

}  // namespace gomoku::server
