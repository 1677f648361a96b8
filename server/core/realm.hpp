#pragma once

#include "server/core/accounts/guess_guard.hpp"
#include "server/core/hub_config.hpp"
#include "server/core/lobby/matchmaker.hpp"
#include "server/core/local_directory.hpp"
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
    Realm(HubConfig hub_config, Saved saved, Effects& world, Cluster& others);
    ~Realm();
    Realm(const Realm&) = delete;
    Realm& operator=(const Realm&) = delete;

    /// The one place where the end of a game reaches everything outside its room.
    void on_game_end(GameEnded ended);

    /// Nothing if the payer, an address or a player's public id, has some of that quota left.
    Verdict check_quota(const std::string& payer, const Quota& quota, Instant now) const {
        return part.is_shard() ? cluster.check_quota(payer, quota) : gatekeeper.check_quota(payer, quota, now);
    }
    void charge(const std::string& payer, const Quota& quota, Instant now);

    /// While nothing can be stored, the host may still look, and delete games to make room on the disk.
    bool is_spared_the_halt(const Caller& caller) const {
        return is_halted && caller.player != nullptr && is_host(*caller.player);
    }

    bool allows_chat(const Player& player) const { return config.chat && class_allows_chat(player); }

    proto::AccountChanged describe_account(const Player& player) const {
        return {player.name, account_info_of(player), allows_chat(player)};
    }

    HubConfig config;
    Part part;
    Effects& effects;
    Cluster& cluster;
    LocalDirectory local_directory{*this};
    const Directory& directory = cluster.directory() != nullptr ? *cluster.directory() : local_directory;
    Journal journal;
    Jobs jobs{config.limits, effects};
    Gatekeeper gatekeeper;
    GuessGuard guesses{config.limits, cluster};
    Players players;
    DeviceCodes device_codes{journal, cluster};
    Lobby lobby{journal};
    Feeds feeds{journal};
    Invitations invitations{players};
    Seeks seeks{journal};
    Rooms rooms{{config.limits, part, effects, cluster, directory, journal, jobs, players, lobby, feeds, invitations,
                 [this](GameEnded ended) { on_game_end(std::move(ended)); }}};
    Matchmaker matchmaker{seeks, rooms};
    Tournaments tournaments{{part, effects, cluster, directory, journal, jobs, players, rooms}};
    std::unique_ptr<StudyHall> study;
    std::vector<Timed*> timed{&gatekeeper, &guesses, &device_codes, &rooms, &players, &matchmaker, &tournaments, &jobs};

    ActivityLog activity{effects, cluster};
    std::optional<std::string> notice;
    std::optional<std::string> setup_code;   ///< While there is no admin.
    std::set<SecretHash> other_setup_codes;  ///< Those of other servers hold as long.
    std::set<ConnectionId> signed_out;       ///< Those that are yet to be closed.

    Stats stats;
    bool is_halted = false;  ///< A commit is overdue or has failed.
};

}  // namespace gomoku::server
