#pragma once

#include "server/core/lobby/seeks.hpp"
#include "server/core/people/device_codes.hpp"
#include "server/core/people/gatekeeper.hpp"
#include "server/core/rooms/rooms.hpp"
#include "server/core/stats.hpp"

namespace gomoku::server {

struct HubConfig {
    Limits limits;
    std::optional<std::string> public_url;
    std::optional<std::string> access_code;
    bool chat = true;
};

/// The parts of the core that requests, timers and the admin all act on, wired to each other.
struct Realm {
    Realm(HubConfig hub_config, Saved saved, Effects& world)
        : config(std::move(hub_config)),
          effects(world),
          journal(saved.last_entry, config.limits, effects),
          gatekeeper(config.access_code, saved.bans, config.limits, journal),
          players(saved.players, config.limits, journal, effects, saved.time),
          lobby(journal),
          feeds(journal),
          rooms(config.limits, players, lobby, feeds, journal, effects) {
        rooms.restore(std::move(saved.rooms), std::move(saved.damaged_rooms), saved.time);
    }

    Realm(const Realm&) = delete;
    Realm& operator=(const Realm&) = delete;

    HubConfig config;
    Effects& effects;
    Journal journal;
    Gatekeeper gatekeeper;
    Players players;
    Lobby lobby;
    Feeds feeds;
    Rooms rooms;
    Seeks seeks;
    DeviceCodes device_codes;
    Stats stats;
};

}  // namespace gomoku::server
