#pragma once

#include <optional>
#include <string>
#include <variant>

#include "proto/accounts.hpp"
#include "proto/action_forms.hpp"
#include "proto/administration.hpp"
#include "proto/arbiter_requests.hpp"
#include "proto/classes.hpp"
#include "proto/entrant_requests.hpp"
#include "proto/error.hpp"
#include "proto/puzzles.hpp"
#include "proto/room_state.hpp"
#include "proto/studies.hpp"
#include "proto/text.hpp"
#include "proto/wire.hpp"

// A request is a struct with its type and fields (see wire_form.hpp), and an alternative of Request.

namespace gomoku::proto {

inline constexpr std::size_t max_qr_bytes = 600;
inline constexpr std::size_t max_device_label_length = 64;

using RequestId = std::int64_t;

namespace request {

struct Login {
    std::string name;
    std::string password;

    static void fields(auto& wire, auto& self) {
        wire.required("name", self.name);
        wire.required("password", self.password);
    }
};

struct Recovery {
    std::string name;
    std::string code;
    std::string password;  ///< The new one.

    static void fields(auto& wire, auto& self) {
        wire.required("name", self.name);
        wire.required("code", self.code);
        wire.required("password", self.password);
    }
};

struct Hello {
    std::optional<std::string> name;  ///< Only a new guest needs one.
    std::optional<std::string> token;
    std::optional<std::string> access;  ///< A private server's access code.
    bool bot = false;
    std::optional<std::string> device_code;  ///< As typed. It stands for a token.
    std::optional<Login> login;
    std::optional<Recovery> recover;
    std::optional<std::string> device;  ///< What the list of my devices calls this one.

    static constexpr std::string_view type = "hello";
    static void fields(auto& wire, auto& self) {
        std::int64_t protocol = protocol_version;  // NOLINT(misc-const-correctness): a reader assigns to it.
        wire.required("protocol", protocol);
        wire.check(protocol == protocol_version, "this server speaks protocol 1", ErrorCode::unsupported_protocol);
        wire.optional("device_code", self.device_code);
        wire.optional("login", self.login);
        wire.optional("recover", self.recover);
        wire.optional("token", self.token);
        const std::array proofs{self.token.has_value(), self.device_code.has_value(), self.login.has_value(),
                                self.recover.has_value()};
        if (std::ranges::count(proofs, true) > 0) {
            wire.optional("name", self.name, must_be::Line{max_name_length});
        } else {
            wire.required("name", self.name, must_be::Line{max_name_length});
        }
        wire.check(std::ranges::count(proofs, true) <= 1, "give only one of token, device_code, login and recover");
        wire.optional("device", self.device, must_be::Line{max_device_label_length});
        wire.optional("access", self.access);
        wire.optional("bot", self.bot);
    }
};

struct Ping {
    static constexpr std::string_view type = "ping";
};

struct Create {
    Settings settings;
    std::optional<std::string> password;  ///< On the wire it is a setting, but one that is never sent back.
    ColorChoice color = ColorChoice::black;
    std::optional<int> computer;           ///< The level of the built-in opponent that takes the other seat.
    std::optional<std::int64_t> class_id;  ///< A teacher keeps the room to this class.

    static constexpr std::string_view type = "create";
    static void fields(auto& wire, auto& self) {
        wire.optional("color", self.color);
        wire.optional("computer", self.computer, must_be::Level{});
        wire.optional("class", self.class_id);
        wire.settings("settings", self.settings, self.password);
        wire.check(!self.computer || !self.settings.rated, "a game against the computer cannot be rated",
                   ErrorCode::bad_settings);
    }
};

/// Makes a room whose other seat is kept for this player, who accepts by joining it.
struct Challenge {
    std::string player;  ///< An account's name or id.
    Settings settings;
    ColorChoice color = ColorChoice::random;

    static constexpr std::string_view type = "challenge";
    static void fields(auto& wire, auto& self) {
        wire.required("player", self.player);
        wire.defaulted("color", self.color);
        std::optional<std::string> password;  // NOLINT(misc-const-correctness): a reader assigns to it.
        wire.settings("settings", self.settings, password);
        wire.check(!password, "a challenge can have no password", ErrorCode::bad_settings);
    }
};

struct DeclineChallenge {
    std::string room;

    static constexpr std::string_view type = "decline_challenge";
    static void fields(auto& wire, auto& self) { wire.required("room", self.room); }
};

struct ListSpectators {
    static constexpr std::string_view type = "list_spectators";
};

struct Join {
    std::string room;  ///< As typed.
    std::optional<Role> as;
    std::optional<std::string> password;

    static constexpr std::string_view type = "join";
    static void fields(auto& wire, auto& self) {
        wire.required("room", self.room);
        wire.optional("as", self.as);
        wire.optional("password", self.password);
    }
};

struct Leave {
    std::optional<std::string> room;

    static constexpr std::string_view type = "leave";
    static void fields(auto& wire, auto& self) { wire.optional("room", self.room); }
};

struct Unseat {
    static constexpr std::string_view type = "unseat";
};

/// An action for the match, with the turn or game that its sender had in view. Its type is the action's.
struct Play {
    Action action;
    std::optional<TurnId> turn;
    std::optional<std::string> game;

    static void fields(auto& wire, auto& self) {
        wire.merged(self.action);
        if (takes_a_turn(self.action)) {
            wire.optional("turn", self.turn);
        } else if (!concerns_the_open_offer(self.action)) {
            wire.optional("game", self.game);
        }
    }
};

/// Calls off a game that does not count yet.
struct Abort {
    std::optional<std::string> game;

    static constexpr std::string_view type = "abort";
    static void fields(auto& wire, auto& self) { wire.optional("game", self.game); }
};

/// Asks for a page of the public rooms, and for that page anew whenever it changes.
struct WatchLobby {
    std::optional<std::string> cursor;
    bool live = false;  ///< Also for the boards of games under way.
    bool mine = false;  ///< Also for my seats, and for word of games that have ended.

    static constexpr std::string_view type = "watch_lobby";
    static void fields(auto& wire, auto& self) {
        wire.optional("cursor", self.cursor);
        wire.optional("live", self.live);
        wire.optional("mine", self.mine);
    }
};

struct LeaveLobby {
    static constexpr std::string_view type = "leave_lobby";
};

/// Asks for a room's listing, without entering it.
struct Peek {
    std::string room;  ///< As typed.

    static constexpr std::string_view type = "peek";
    static void fields(auto& wire, auto& self) { wire.required("room", self.room); }
};

/// Asks to be paired with the next player who seeks the same settings.
struct Seek {
    Settings settings;

    static constexpr std::string_view type = "seek";
    static void fields(auto& wire, auto& self) {
        std::optional<std::string> password;  // NOLINT(misc-const-correctness): a reader assigns to it.
        wire.settings("settings", self.settings, password);
        wire.check(!password, "a quick match can have no password", ErrorCode::bad_settings);
    }
};

struct CancelSeek {
    static constexpr std::string_view type = "cancel_seek";
};

struct Chat {
    std::string text;

    static constexpr std::string_view type = "chat";
    static void fields(auto& wire, auto& self) { wire.required("text", self.text, must_be::Line{max_chat_length}); }
};

/// Asks for a code with which another device becomes this player.
struct SharePlayer {
    static constexpr std::string_view type = "share_player";
};

/// Asks for a text as a QR code, so that no client needs an encoder.
struct Qr {
    std::string text;

    static constexpr std::string_view type = "qr";
    static void fields(auto& wire, auto& self) { wire.required("text", self.text, must_be::Bytes{max_qr_bytes}); }
};

}  // namespace request

/// What a client sends.
using Request = std::variant<
    request::Ping, request::Hello, request::Create, request::Join, request::Leave, request::Unseat, request::Play,
    request::Abort, request::WatchLobby, request::LeaveLobby, request::Peek, request::Seek, request::CancelSeek,
    request::Chat, request::SharePlayer, request::Qr, request::Challenge, request::DeclineChallenge,
    request::ListSpectators, request::Register, request::ClaimAdmin, request::Logout, request::ChangePassword,
    request::RenewRecoveryCode, request::DeleteAccount, request::GetAccount, request::EndDevice,
    request::MakeEngineToken, request::Block, request::Unblock, request::CreateClass, request::SetClass,
    request::DeleteClass, request::ListClasses, request::GetClass, request::AddPupils, request::ReleasePupil,
    request::Report, request::ListReports, request::CloseReport, request::Mute, request::Unmute, request::Rename,
    request::Ban, request::Unban, request::BanAddress, request::UnbanAddress, request::ListSanctions, request::ListLog,
    request::ListPresent, request::ListRooms, request::CloseRoom, request::DeleteGame, request::ListAccounts,
    request::CreateAccount, request::Approve, request::SetRole, request::ResetPassword, request::RemoveAccount,
    request::ListActivity, request::Announce, request::MakeBackup, request::CreateTournament, request::ImportTournament,
    request::SetTournament, request::SetDeputy, request::FinishTournament, request::DeleteTournament,
    request::EnterTournament, request::LeaveTournament, request::RequestBye, request::CallArbiter,
    request::WatchTournament, request::UnwatchTournament, request::AdmitEntrant, request::AddEntrant,
    request::SetEntrant, request::PreviewRound, request::PairRound, request::UnpairRound, request::SetResult,
    request::ReplayGame, request::PauseGames, request::AddTime, request::TellPlayers, request::Judge, request::Analyse,
    request::WatchAnalysis, request::UnwatchAnalysis, request::AskComputer, request::WatchReview,
    request::UnwatchReview, request::OpenPuzzle, request::OpenTask, request::PuzzleMove, request::PuzzleHelp,
    request::Upload, request::ReadRecord, request::WriteRecord, request::CreateStudy, request::SaveStudy,
    request::SetStudy, request::DeleteStudy, request::ListStudies, request::WatchStudy, request::UnwatchStudy,
    request::ShowBoard, request::AddTask, request::RemoveTask, request::GetHomework>;

}  // namespace gomoku::proto
