#pragma once

#include <string>

#include "common/action.hpp"
#include "common/refusal.hpp"
#include "proto/people.hpp"

namespace gomoku::proto {

/// Where several apply, the first one listed is given.
enum class ErrorCode : std::uint8_t {
    rate_limited,
    unavailable,
    bad_request,
    unsupported_protocol,
    banned,
    bad_access_code,
    bad_token,
    bad_device_code,
    bad_login,
    hello_first,
    bad_settings,
    account_needed,
    not_permitted,
    registration_closed,
    weak_password,
    name_taken,
    no_such_player,
    ambiguous_name,
    no_such_class,
    no_such_game,
    no_such_report,
    no_such_device,
    no_such_tournament,
    no_such_study,
    no_such_puzzle,
    analysis_disabled,
    too_many,
    kept_to_class,
    blocked,
    no_such_room,
    bad_password,
    room_full,
    too_many_seats,
    not_in_room,
    chat_disabled,
    muted,
    not_a_player,
    not_playing,
    paused,
    stale,
    not_your_turn,
    wrong_action,
    off_board,
    occupied,
    not_allowed,
    forbidden,
    undo_disabled,
    nothing_to_undo,
    offer_pending,
    too_soon,
    no_such_offer,
};

}  // namespace gomoku::proto

namespace gomoku {

template <>
inline constexpr auto names<proto::ErrorCode> = std::to_array<Name<proto::ErrorCode>>({
    {proto::ErrorCode::rate_limited, "rate_limited"},
    {proto::ErrorCode::unavailable, "unavailable"},
    {proto::ErrorCode::bad_request, "bad_request"},
    {proto::ErrorCode::unsupported_protocol, "unsupported_protocol"},
    {proto::ErrorCode::banned, "banned"},
    {proto::ErrorCode::bad_access_code, "bad_access_code"},
    {proto::ErrorCode::bad_token, "bad_token"},
    {proto::ErrorCode::bad_device_code, "bad_device_code"},
    {proto::ErrorCode::bad_login, "bad_login"},
    {proto::ErrorCode::hello_first, "hello_first"},
    {proto::ErrorCode::bad_settings, "bad_settings"},
    {proto::ErrorCode::account_needed, "account_needed"},
    {proto::ErrorCode::not_permitted, "not_permitted"},
    {proto::ErrorCode::registration_closed, "registration_closed"},
    {proto::ErrorCode::weak_password, "weak_password"},
    {proto::ErrorCode::name_taken, "name_taken"},
    {proto::ErrorCode::no_such_player, "no_such_player"},
    {proto::ErrorCode::ambiguous_name, "ambiguous_name"},
    {proto::ErrorCode::no_such_class, "no_such_class"},
    {proto::ErrorCode::no_such_game, "no_such_game"},
    {proto::ErrorCode::no_such_report, "no_such_report"},
    {proto::ErrorCode::no_such_device, "no_such_device"},
    {proto::ErrorCode::no_such_tournament, "no_such_tournament"},
    {proto::ErrorCode::no_such_study, "no_such_study"},
    {proto::ErrorCode::no_such_puzzle, "no_such_puzzle"},
    {proto::ErrorCode::analysis_disabled, "analysis_disabled"},
    {proto::ErrorCode::too_many, "too_many"},
    {proto::ErrorCode::kept_to_class, "kept_to_class"},
    {proto::ErrorCode::blocked, "blocked"},
    {proto::ErrorCode::no_such_room, "no_such_room"},
    {proto::ErrorCode::bad_password, "bad_password"},
    {proto::ErrorCode::room_full, "room_full"},
    {proto::ErrorCode::too_many_seats, "too_many_seats"},
    {proto::ErrorCode::not_in_room, "not_in_room"},
    {proto::ErrorCode::chat_disabled, "chat_disabled"},
    {proto::ErrorCode::muted, "muted"},
    {proto::ErrorCode::not_a_player, "not_a_player"},
    {proto::ErrorCode::not_playing, "not_playing"},
    {proto::ErrorCode::paused, "paused"},
    {proto::ErrorCode::stale, "stale"},
    {proto::ErrorCode::not_your_turn, "not_your_turn"},
    {proto::ErrorCode::wrong_action, "wrong_action"},
    {proto::ErrorCode::off_board, "off_board"},
    {proto::ErrorCode::occupied, "occupied"},
    {proto::ErrorCode::not_allowed, "not_allowed"},
    {proto::ErrorCode::forbidden, "forbidden"},
    {proto::ErrorCode::undo_disabled, "undo_disabled"},
    {proto::ErrorCode::nothing_to_undo, "nothing_to_undo"},
    {proto::ErrorCode::offer_pending, "offer_pending"},
    {proto::ErrorCode::too_soon, "too_soon"},
    {proto::ErrorCode::no_such_offer, "no_such_offer"},
});

}  // namespace gomoku

namespace gomoku::proto {

struct Error {
    Open<ErrorCode> code;
    std::string message;               ///< In English, for logs and for clients that do not know the code.
    std::string cause;                 ///< A word that tells apart the cases of some codes.
    std::optional<Sanction> sanction;  ///< With `banned` and `muted`.

    static void fields(auto& wire, auto& self) {
        wire.required("code", self.code);
        wire.required("message", self.message);
        wire.optional("cause", self.cause);
        wire.optional("sanction", self.sanction);
    }
};

/// True if the same request may be taken later.
inline bool is_temporary(const Error& error) {
    return error.code == ErrorCode::rate_limited || error.code == ErrorCode::unavailable;
}

/// The rules engine's refusal of an action, as it goes on the wire.
Error to_error(Refusal refusal, const Action& action);

}  // namespace gomoku::proto
