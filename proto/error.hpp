#pragma once

#include <string>

#include "common/action.hpp"
#include "common/refusal.hpp"
#include "proto/names.hpp"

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
    hello_first,
    bad_settings,
    no_such_room,
    bad_password,
    room_full,
    too_many_seats,
    not_in_room,
    chat_disabled,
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

template <>
inline constexpr auto names<ErrorCode> = std::to_array<Name<ErrorCode>>({
    {ErrorCode::rate_limited, "rate_limited"},
    {ErrorCode::unavailable, "unavailable"},
    {ErrorCode::bad_request, "bad_request"},
    {ErrorCode::unsupported_protocol, "unsupported_protocol"},
    {ErrorCode::banned, "banned"},
    {ErrorCode::bad_access_code, "bad_access_code"},
    {ErrorCode::bad_token, "bad_token"},
    {ErrorCode::bad_device_code, "bad_device_code"},
    {ErrorCode::hello_first, "hello_first"},
    {ErrorCode::bad_settings, "bad_settings"},
    {ErrorCode::no_such_room, "no_such_room"},
    {ErrorCode::bad_password, "bad_password"},
    {ErrorCode::room_full, "room_full"},
    {ErrorCode::too_many_seats, "too_many_seats"},
    {ErrorCode::not_in_room, "not_in_room"},
    {ErrorCode::chat_disabled, "chat_disabled"},
    {ErrorCode::not_a_player, "not_a_player"},
    {ErrorCode::not_playing, "not_playing"},
    {ErrorCode::paused, "paused"},
    {ErrorCode::stale, "stale"},
    {ErrorCode::not_your_turn, "not_your_turn"},
    {ErrorCode::wrong_action, "wrong_action"},
    {ErrorCode::off_board, "off_board"},
    {ErrorCode::occupied, "occupied"},
    {ErrorCode::not_allowed, "not_allowed"},
    {ErrorCode::forbidden, "forbidden"},
    {ErrorCode::undo_disabled, "undo_disabled"},
    {ErrorCode::nothing_to_undo, "nothing_to_undo"},
    {ErrorCode::offer_pending, "offer_pending"},
    {ErrorCode::too_soon, "too_soon"},
    {ErrorCode::no_such_offer, "no_such_offer"},
});

struct Error {
    Open<ErrorCode> code;
    std::string message;  ///< In English, for logs and for clients that do not know the code.
};

/// The rules engine's refusal of an action, as it goes on the wire.
Error to_error(Refusal refusal, const Action& action);

}  // namespace gomoku::proto
