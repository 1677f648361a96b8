#pragma once

#include <algorithm>

#include "proto/error.hpp"
#include "proto/request.hpp"
#include "proto/tournament_messages.hpp"
#include "proto/update.hpp"

// A message is a struct with its type and fields (see wire_form.hpp), and an alternative of Message.

namespace gomoku::proto {

struct Welcome {
    std::string player;
    std::string name;
    std::string token;
    std::vector<std::string> rooms;  ///< Where this player holds a seat.
    std::vector<Open<Rule>> rules;
    std::vector<Open<Opening>> openings;
    std::optional<std::string> public_url;  ///< What invites should start with, if the host has said.
    bool chat = false;
    std::optional<AccountInfo> account;
    std::optional<Open<Registration>> registration;  ///< Nothing from a server without accounts.
    bool guests = true;                              ///< Otherwise a guest can only register.
    std::optional<bool> analysis;  ///< Whether it is switched on. Nothing from a server without study.

    static constexpr std::string_view type = "welcome";
    static void fields(auto& wire, auto& self) {
        int protocol = protocol_version;  // NOLINT(misc-const-correctness): a reader assigns to it.
        wire.defaulted("protocol", protocol);
        wire.required("player", self.player);
        wire.required("name", self.name);
        wire.required("token", self.token);
        wire.required("rooms", self.rooms);
        wire.required("rules", self.rules);
        wire.required("openings", self.openings);
        wire.defaulted("public_url", self.public_url);
        wire.defaulted("chat", self.chat);
        wire.defaulted("account", self.account);
        wire.optional("registration", self.registration);
        wire.defaulted("guests", self.guests);
        wire.optional("analysis", self.analysis);
    }
};

/// Its type is `ok`, or `error`.
struct Reply {
    std::optional<RequestId> id;
    std::optional<Error> error;

    static void fields(auto& wire, auto& self) {
        wire.optional("id", self.id);
        wire.check(self.id || self.error, "id is missing");
        if (self.error) wire.merged(*self.error);
    }
};

/// The whole state of a room, and the receiver's place in it.
struct Snapshot {
    RoomState state;
    std::optional<Seat> you;

    bool operator==(const Snapshot&) const = default;

    static constexpr std::string_view type = "room";
    static void fields(auto& wire, auto& self) {
        wire.required("seq", self.state.seq, must_be::not_negative);
        wire.required("code", self.state.code);
        wire.required("you", self.you);
        wire.required("settings", self.state.settings);
        wire.required("locked", self.state.locked);
        wire.optional("tournament", self.state.tournament);
        wire.required("moves", self.state.moves);
        const auto list_field = [&wire](const char* key, auto& value) {
            if (older_servers_lack(key)) {
                wire.defaulted(key, value);
            } else {
                wire.required(key, value);
            }
        };
        for_each_field(list_field, self.state);
    }
};

struct Closed {
    std::string room;
    Open<CloseReason> reason;

    static constexpr std::string_view type = "closed";
    static void fields(auto& wire, auto& self) {
        wire.required("room", self.room);
        wire.required("reason", self.reason);
    }
};

/// Public rooms, newest first.
struct RoomPage {
    std::vector<Listing> rooms;
    std::optional<std::string> next;  ///< The cursor of the following page.

    bool operator==(const RoomPage&) const = default;

    static constexpr std::string_view type = "lobby";
    static void fields(auto& wire, auto& self) {
        wire.required("rooms", self.rooms);
        wire.required("next", self.next);
    }
};

/// The answer to `peek`.
struct Peeked {
    Listing room;

    static constexpr std::string_view type = "listing";
    static void fields(auto& wire, auto& self) { wire.required("room", self.room); }
};

/// A listed room with the game on its board.
struct LiveGame {
    Listing listing;
    Seat black = Seat::first;
    std::vector<Move> moves;

    bool operator==(const LiveGame&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.merged(self.listing);
        wire.required("black", self.black);
        wire.required("moves", self.moves);
    }
};

/// Games under way that anyone may watch, the most watched first.
struct LiveGames {
    std::vector<LiveGame> games;

    bool operator==(const LiveGames&) const = default;

    static constexpr std::string_view type = "live";
    static void fields(auto& wire, auto& self) { wire.required("games", self.games); }
};

struct HeldSeat {
    Listing listing;
    Seat you = Seat::first;
    std::optional<Seat> to_act;  ///< Nothing unless a game is being played, and is not paused.

    bool operator==(const HeldSeat&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.merged(self.listing);
        wire.required("you", self.you);
        wire.required("to_act", self.to_act);
    }
};

/// The rooms where the receiver holds a seat.
struct HeldSeats {
    std::vector<HeldSeat> rooms;

    static constexpr std::string_view type = "seats";
    static void fields(auto& wire, auto& self) { wire.required("rooms", self.rooms); }
};

/// The lists of finished games have grown.
struct ArchiveChanged {
    bool mine = false;  ///< By a game of the receiver's; otherwise by a public one.

    static constexpr std::string_view type = "archive_changed";
    static void fields(auto& wire, auto& self) { wire.required("mine", self.mine); }
};

/// Another connection of the same player has ended this one's seek.
struct SeekEnded {
    static constexpr std::string_view type = "seek_ended";
};

struct ChatLine {
    std::string sender_id;
    std::string sender_name;
    Open<Channel> channel;
    std::string text;
    bool is_by_account = false;

    static constexpr std::string_view type = "chat";
    static void fields(auto& wire, auto& self) {
        wire.object("from", [&self](auto& sender) {
            sender.required("id", self.sender_id);
            sender.required("name", self.sender_name);
            sender.optional("account", self.is_by_account);
        });
        wire.optional("account", self.is_by_account);
        wire.required("channel", self.channel);
        wire.required("text", self.text);
    }
};

/// The recent lines that the receiver may read, oldest first.
struct ChatHistory {
    std::vector<ChatLine> lines;

    static constexpr std::string_view type = "chat_history";
    static void fields(auto& wire, auto& self) { wire.required("lines", self.lines); }
};

struct DeviceCode {
    std::string code;
    Duration valid_for{};

    static constexpr std::string_view type = "device_code";
    static void fields(auto& wire, auto& self) {
        wire.required("code", self.code);
        wire.required("ms", self.valid_for);
    }
};

/// Another device has used the code that this connection asked for.
struct DeviceLinked {
    static constexpr std::string_view type = "device_linked";
};

struct QrCode {
    std::string text;
    std::vector<std::string> rows;  ///< A square of modules, '1' for dark, without the quiet zone.

    static constexpr std::string_view type = "qr";
    static void fields(auto& wire, auto& self) {
        wire.required("text", self.text);
        wire.required("rows", self.rows);
        const auto fits = [&self](const std::string& row) { return row.size() == self.rows.size(); };
        wire.check(std::ranges::all_of(self.rows, fits), "rows must be a square");
    }
};

/// Says that the server cannot store, and so has halted all play, or that it can again.
struct StorageStatus {
    bool working = true;

    static constexpr std::string_view type = "storage";
    static void fields(auto& wire, auto& self) { wire.required("working", self.working); }
};

/// The rooms whose free seat is kept for the receiver.
struct Challenges {
    std::vector<Listing> rooms;

    static constexpr std::string_view type = "challenges";
    static void fields(auto& wire, auto& self) { wire.required("rooms", self.rooms); }
};

struct SpectatorList {
    std::vector<Person> players;
    int total = 0;

    static constexpr std::string_view type = "spectators";
    static void fields(auto& wire, auto& self) {
        wire.required("players", self.players);
        wire.required("total", self.total);
    }
};

/// What the server sends.
using Message =
    std::variant<Welcome, Reply, Snapshot, Update, Closed, RoomPage, Peeked, LiveGames, HeldSeats, ArchiveChanged,
                 SeekEnded, ChatLine, ChatHistory, DeviceCode, DeviceLinked, QrCode, StorageStatus, Challenges,
                 SpectatorList, AccountChanged, SignedOut, AccountDetails, EngineToken, ClassList, ClassDetails,
                 LoginCards, ReportList, SanctionList, LogPage, PresenceList, RoomList, AccountList, Activity, Notice,
                 BackupReady, TournamentCreated, TournamentImported, TournamentDeleted, RoundPreview, TournamentUpdate,
                 TournamentBoards, Paired, TournamentNotice, ArbiterCalled, JudgedPosition, Analysed, ComputerMove,
                 ReviewProgress, PuzzleOpened, PuzzleStep, PuzzleSolution, RecordRead, RecordWritten, StudyOpened,
                 StudyChanged, StudyDeleted, StudyList, StudyBoard, StudyAudience, Homework, HomeworkTried>;

}  // namespace gomoku::proto
