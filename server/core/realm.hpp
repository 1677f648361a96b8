#pragma once

#include "server/core/hub_config.hpp"
#include "server/core/lobby/seeks.hpp"
#include "server/core/people/device_codes.hpp"
#include "server/core/people/gatekeeper.hpp"
#include "server/core/rooms/rooms.hpp"
#include "server/core/stats.hpp"

namespace gomoku::server {

/// The parts of the core that requests, timers and the admin all act on, wired to each other.
struct Realm {
    Realm(HubConfig hub_config, Saved saved, Effects& world)
        : config(std::move(hub_config)),
          effects(world),
          journal(saved.last_entry, config.limits, effects),
          gatekeeper(config.access_code, saved.bans, config.limits, journal),
          players(config.limits, journal, jobs, saved.time) {
        rooms.restore(std::move(saved.rooms), std::move(saved.damaged_rooms), saved.time);
    }

    Realm(const Realm&) = delete;
    Realm& operator=(const Realm&) = delete;

    /// The one place where the end of a game reaches everything outside its room.
    void on_game_end(GameEnded ended) {
        feeds.note_end(ended.game);
        journal.record(std::move(ended.game));
    }

    HubConfig config;
    Effects& effects;
    Journal journal;
    Jobs jobs{config.limits, effects};
    Gatekeeper gatekeeper;
    Players players;
    DeviceCodes device_codes;
    Lobby lobby{journal};
    Feeds feeds{journal};
    Seeks seeks{journal};
    Rooms rooms{{config.limits, effects, journal, jobs, players, lobby, feeds,
                 [this](GameEnded ended) { on_game_end(std::move(ended)); }}};
    std::vector<Timed*> timed{&gatekeeper, &device_codes, &rooms, &players};

    Stats stats;
    bool is_halted = false;  ///< A commit is overdue or has failed.
};

}  // namespace gomoku::server
