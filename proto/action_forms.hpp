#pragma once

#include "common/action.hpp"
#include "proto/wire_form.hpp"

// A match's actions on the wire: as requests, and as the turns of an archived game's opening.

namespace gomoku::proto {

template <>
struct WireForm<action::Move> {
    static constexpr std::string_view type = "move";
    static void fields(auto& wire, auto& self) { wire.required("at", self.at); }
};

template <>
struct WireForm<action::Pass> {
    static constexpr std::string_view type = "pass";
};

template <>
struct WireForm<action::Choose> {
    static constexpr std::string_view type = "choose";
    static void fields(auto& wire, auto& self) { wire.required("option", self.option); }
};

template <>
struct WireForm<action::Declare> {
    static constexpr std::string_view type = "declare";
    static void fields(auto& wire, auto& self) { wire.required("count", self.count); }
};

template <>
struct WireForm<action::Propose> {
    static constexpr std::string_view type = "propose";
    static void fields(auto& wire, auto& self) { wire.required("points", self.points); }
};

template <>
struct WireForm<action::MakeOffer> {
    static constexpr std::string_view type = "offer";
    static void fields(auto& wire, auto& self) { wire.required("kind", self.kind); }
};

template <>
struct WireForm<action::Answer> {
    static constexpr std::string_view type = "answer";
    static void fields(auto& wire, auto& self) {
        wire.required("offer", self.offer);
        wire.required("accept", self.accept);
    }
};

template <>
struct WireForm<action::Withdraw> {
    static constexpr std::string_view type = "withdraw";
};

template <>
struct WireForm<action::Resign> {
    static constexpr std::string_view type = "resign";
};

template <>
struct WireForm<action::Resume> {
    static constexpr std::string_view type = "resume";
};

template <>
struct WireForm<action::Claim> {
    static constexpr std::string_view type = "claim";
};

/// True if the action is also a Deed.
bool takes_a_turn(const Action& action);

/// True for an answer and a withdrawal.
bool concerns_the_open_offer(const Action& action);

}  // namespace gomoku::proto
