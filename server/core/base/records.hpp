#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "common/match.hpp"
#include "proto/moderation.hpp"
#include "server/core/base/cluster_store.hpp"
#include "server/core/base/tournament_records.hpp"

// What the core asks to have stored, and gets back at a start. Instants here are on the ServiceClock.

namespace gomoku::server {

enum class EntryId : std::int64_t {};
using SecretHash = std::array<unsigned char, 32>;

/// A hello. It stores the player, under this name unless theirs is fixed, and notes the use of the token.
struct Arrival {
    Player player;
    SecretHash token{};
    Instant time;
    bool is_token_new = true;  ///< Otherwise a token that has ended meanwhile stays so.
    std::string device;        ///< Empty if it is not told.
    WallTime date;
};

/// Has no effect on a player who has played.
struct Sighting {
    PlayerId player{};
    Instant time;
};

/// A stone was played in this player's game, so they are kept for good.
struct Debut {
    PlayerId player{};
};

struct UnplayedPlayer {
    PlayerId id{};
    Instant last_seen;
};

/// Has no effect if the player has been seen again, or has played.
struct ForgottenPlayer {
    UnplayedPlayer player;
};

/// What a room allows its players. Whoever opens a room for others may allow less.
struct RoomPolicy {
    bool frees_seats = true;  ///< By `leave` and `unseat`.
    bool rematches = true;    ///< Once a game is over.
    bool restarts = true;     ///< Of a game under way.
    bool aborts = true;       ///< Otherwise a game counts from its start, and whoever stays away loses it.
    bool pauses = true;       ///< Otherwise only an arbiter pauses and resumes.

    static RoomPolicy of_a_tournament() { return {false, false, false, false, false}; }

    bool operator==(const RoomPolicy&) const = default;
};

/// What a tournament's room has beside that.
struct Fixture {
    proto::TournamentRoom room;
    Instant no_show_at;
    PerSeat<bool> has_come;
    std::optional<tournament::Outcome> ruling;  ///< If the arbiter or a no-show has ended the game.

    bool operator==(const Fixture&) const = default;
};

/// All that lasts of a room, beside its match.
struct RoomFacts {
    std::string code;
    proto::Settings settings;
    RoomPolicy policy;
    std::optional<std::string> password_hash;
    std::optional<std::string> game_id;
    WallTime game_began;
    PerSeat<std::optional<Player>> holders;  ///< Copies, since a seat keeps the name it was taken under.
    std::optional<Player> invited;           ///< The only one who may take the free seat.
    Circle circle;                           ///< Once a class's, always that class's.
    Seat host = Seat::first;
    std::map<PlayerId, Instant> barred_until;
    std::optional<Instant> deserted_since;  ///< Set while nobody follows the room and no game is being played.
    std::optional<Fixture> fixture;

    bool operator==(const RoomFacts&) const = default;
};

/// An action that a room's match took after the room's last checkpoint.
struct JournalEntry {
    EntryId id{};
    std::string room;
    Instant time;
    Seat seat = Seat::first;
    Action action;
    Duration lag{};  ///< What the match knew of that seat's.
};

/// A room's whole state, which makes its journal entries needless.
struct Checkpoint {
    RoomFacts facts;
    MatchRecord match;
    std::vector<EntryId> superseded;
};

struct RemovedRoom {
    std::string code;
    std::vector<EntryId> superseded;
};

struct FinishedGame {
    std::string id;
    proto::Settings settings;
    bool locked = false;
    WallTime began;
    WallTime ended;
    Player black;
    Player white;
    std::vector<Deed> opening;
    std::vector<Move> moves;
    std::vector<Duration> move_times;
    Result result;
    std::optional<Cause> cause;
    Timing timing;
    Circle circle;
    bool is_forfeit = false;  ///< In a tournament. It is not stored.

    /// Such a game is kept for its link, but is in no list.
    bool is_empty() const { return moves.empty() && result.reason == Reason::aborted; }

    /// Otherwise it is in its players' own lists alone.
    bool is_shown_to_circle() const { return settings.is_public && !locked; }
    bool is_public() const { return is_shown_to_circle() && !circle; }

    bool counts_for_rating() const {
        return settings.rated && !is_forfeit && result.reason != Reason::aborted && moves.size() >= 2;
    }
};

/// Stores nothing but the batch's time.
struct TimeMark {};

using Write = std::variant<JournalEntry, Checkpoint, RemovedRoom, FinishedGame, Arrival, Sighting, Debut,
                           ForgottenPlayer, TournamentChange, proto::LogEntry, TimeMark>;

/// Committed whole or not at all, and a shard's only while its lease holds. Committing it twice does no harm.
struct Batch {
    Instant time;
    std::vector<Write> writes;
    Part part;
};

/// A checkpoint with its journal entries applied.
struct SavedRoom {
    RoomFacts facts;
    Match match;
    std::vector<EntryId> entries;
    std::optional<PerSeat<std::int64_t>> rating_changes;  ///< By the game on the board, from the archive.
};

/// A room whose rows cannot be read. They stay in the store as they are, and its code stays taken.
struct DamagedRoom {
    std::string code;
    std::vector<EntryId> entries;
};

/// A room's code or a game's id, fit for a message whatever damage has made of it.
inline std::string printable(std::string_view key) {
    constexpr std::size_t longest = 40;
    std::string text(key.substr(0, longest));
    std::ranges::replace_if(text, [](char byte) { return byte <= ' ' || byte > '~'; }, '?');
    return text;
}

struct Saved {
    Part part;
    Instant time;
    EntryId last_entry{};          ///< Of any part.
    NewsId last_news = 0;          ///< For a front: all the rest is at least as new.
    std::vector<SavedRoom> rooms;  ///< Oldest first.
    std::vector<DamagedRoom> damaged_rooms;
    std::vector<Tournament> tournaments;  ///< The live ones.
    std::map<std::string, proto::Sanction> address_bans;
    std::optional<std::string> notice;
    bool has_admin = false;
    std::vector<std::string> damage;  ///< A line for each thing that was set aside.
};

}  // namespace gomoku::server
