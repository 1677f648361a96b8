#pragma once

#include "common/overloaded.hpp"
#include "proto/codec.hpp"

// Which word of a state's `may` stands for which request, as the manual has it.

namespace gomoku::test {

inline std::optional<proto::Permission> permission_for(const Action& action) {
    using enum proto::Permission;
    using Found = std::optional<proto::Permission>;
    return std::visit(
        Overloaded{[](const action::MakeOffer& offer) { return from_name<proto::Permission>(name_of(offer.kind)); },
                   [](const action::Answer&) { return Found(answer); },
                   [](const action::Withdraw&) { return Found(withdraw); },
                   [](const action::Resign&) { return Found(resign); },
                   [](const action::Resume&) { return Found(resume); },
                   [](const action::Claim&) { return Found(claim); }, [](const auto&) { return Found(); }},
        action);
}

/// Whether the state allows this player the request. Nothing where it does not say.
inline std::optional<bool> find_in_may(const proto::Request& request, const std::string& player,
                                       const proto::RoomState& room) {
    std::optional<proto::Permission> permission;
    if (const auto* play = std::get_if<proto::request::Play>(&request)) {
        const auto* answer = std::get_if<action::Answer>(&play->action);
        if (answer == nullptr || !room.offer || answer->offer == room.offer->id)
            permission = permission_for(play->action);
    }
    if (std::holds_alternative<proto::request::Abort>(request)) permission = proto::Permission::abort;
    const bool has_computer = room.seats.second && room.seats.second->level;
    if (std::holds_alternative<proto::request::Unseat>(request) && !has_computer)
        permission = proto::Permission::unseat;

    for (const Seat seat : both_seats) {
        if (permission && room.seats[seat] && room.seats[seat]->id == player)
            return room.may.value()[seat].has(*permission);
    }
    return std::nullopt;
}

/// True for a refusal that no state could have foretold.
inline bool is_beyond_the_state(std::optional<proto::ErrorCode> refusal) {
    using enum proto::ErrorCode;
    return refusal == rate_limited || refusal == unavailable || refusal == stale;
}

}  // namespace gomoku::test
