#pragma once

#include "proto/error.hpp"

namespace gomoku::server {

inline proto::Error no_such_tournament() {
    return {proto::ErrorCode::no_such_tournament, "there is no such tournament"};
}

inline proto::Error no_space_for_rooms() {
    return {proto::ErrorCode::unavailable, "the server has no space for the rooms"};
}

inline proto::Error result_missing() {
    return {proto::ErrorCode::wrong_action, "a game has no result yet", "result_missing"};
}

inline proto::Error has_started() {
    return {proto::ErrorCode::wrong_action, "the event has begun", "started"};
}

inline proto::Error has_finished() {
    return {proto::ErrorCode::wrong_action, "the event is over", "finished"};
}

inline proto::Error only_online() {
    return {proto::ErrorCode::wrong_action, "this event is played on real boards", "offline"};
}

inline proto::Error only_on_real_boards() {
    return {proto::ErrorCode::wrong_action, "this event is played online", "online"};
}

inline proto::Error not_in_this_system() {
    return {proto::ErrorCode::wrong_action, "this event's system does not allow that", "system"};
}

inline proto::Error is_fixed(const std::string& what) {
    return {proto::ErrorCode::wrong_action, what + " cannot be changed any more", "fixed"};
}

inline proto::Error not_entered() {
    return {proto::ErrorCode::wrong_action, "that player has not entered", "not_entered"};
}

/// `thing` is "entrant", "round" or "board".
inline proto::Error unknown(const std::string& thing) {
    return {proto::ErrorCode::not_allowed, "there is no such " + thing + " for that", "unknown_" + thing};
}

}  // namespace gomoku::server
