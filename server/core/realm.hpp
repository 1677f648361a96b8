#pragma once

#include "server/core/accounts/guess_guard.hpp"
#include "server/core/hub_config.hpp"
#include "server/core/lobby/matchmaker.hpp"
#include "server/core/moderation/activity_log.hpp"
#include "server/core/people/device_codes.hpp"
#include "server/core/people/gatekeeper.hpp"
#include "server/core/rooms/rooms.hpp"
#include "server/core/stats.hpp"
#include "server/core/tournaments/tournaments.hpp"

namespace gomoku::server {

struct StudyHall;

/// The parts of the core that requests, timers and the admin all act on, wired to each other.
struct Realm {
    Realm(HubConfig hub_config, Saved saved, Effects& world);
    ~Realm();
    Realm(const Realm&) = delete;
    Realm& operator=(const Realm&) = delete;

    /// The one place where the end of a game reaches everything outside its room.
    void on_game_end(GameEnded ended);

    /// While nothing can be stored, the host may still look, and delete games to make room on the disk.
    bool is_spared_the_halt(const Caller& caller) const {
        return is_halted && caller.player != nullptr && is_host(*caller.player);
    }

    bool allows_chat(const Player& player) const { return config.chat && class_allows_chat(player); }

    proto::AccountChanged describe_account(const Player& player) const {
        return {player.name, account_info_of(player), allows_chat(player)};
    }

    HubConfig config;
    Effects& effects;
    Journal journal;
    Jobs jobs{config.limits, effects};
    Gatekeeper gatekeeper;
    GuessGuard guesses{config.limits};
    Players players;
    DeviceCodes device_codes;
    Lobby lobby{journal};
    Feeds feeds{journal};
    Invitations invitations{journal, players};
    Seeks seeks{journal};
    Rooms rooms{{config.limits, effects, journal, jobs, players, lobby, feeds, invitations,
                 [this](GameEnded ended) { on_game_end(std::move(ended)); }}};
    Matchmaker matchmaker{seeks, rooms};
    Tournaments tournaments{{effects, journal, jobs, players, rooms}};
    std::unique_ptr<StudyHall> study;
    std::vector<Timed*> timed{&gatekeeper, &guesses, &device_codes, &rooms, &players, &matchmaker, &tournaments, &jobs};

    ActivityLog activity{effects};
    std::optional<std::string> notice;
    std::optional<std::string> setup_code;  ///< While there is no admin.
    std::set<ConnectionId> signed_out;      ///< Those that are yet to be closed.

    Stats stats;
    bool is_halted = false;  ///< A commit is overdue or has failed.
};

}  // namespace gomoku::server
