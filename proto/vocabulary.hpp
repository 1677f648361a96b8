#pragma once

#include "common/match.hpp"
#include "proto/names.hpp"

namespace gomoku::proto {

inline constexpr int protocol_version = 1;

enum class Opening : std::uint8_t { free };
enum class Fouls : std::uint8_t { refuse, lose };
enum class ColorChoice : std::uint8_t { black, white, random };
enum class Role : std::uint8_t { player, spectator };
enum class PlayerKind : std::uint8_t { human, bot };
enum class TurnAction : std::uint8_t { move };
enum class CloseReason : std::uint8_t { empty, expired, admin };
enum class Channel : std::uint8_t { players, spectators };

/// What an update reports, for sounds and notices. State never depends on it.
enum class Event : std::uint8_t {
    move,
    offer,
    decline,
    withdraw,
    undo,
    draw,
    resign,
    claim,
    abandon,
    start,
    leave,
    unseat,
    presence,
    spectators,
};

template <>
inline constexpr auto names<Color> = std::to_array<Name<Color>>({{Color::black, "black"}, {Color::white, "white"}});

template <>
inline constexpr auto names<Rule> =
    std::to_array<Name<Rule>>({{Rule::freestyle, "freestyle"}, {Rule::standard, "standard"}});

template <>
inline constexpr auto names<Opening> = std::to_array<Name<Opening>>({{Opening::free, "free"}});

template <>
inline constexpr auto names<Fouls> = std::to_array<Name<Fouls>>({{Fouls::refuse, "refuse"}, {Fouls::lose, "lose"}});

template <>
inline constexpr auto names<ColorChoice> = std::to_array<Name<ColorChoice>>(
    {{ColorChoice::black, "black"}, {ColorChoice::white, "white"}, {ColorChoice::random, "random"}});

template <>
inline constexpr auto names<Role> =
    std::to_array<Name<Role>>({{Role::player, "player"}, {Role::spectator, "spectator"}});

template <>
inline constexpr auto names<PlayerKind> =
    std::to_array<Name<PlayerKind>>({{PlayerKind::human, "human"}, {PlayerKind::bot, "bot"}});

template <>
inline constexpr auto names<TurnAction> = std::to_array<Name<TurnAction>>({{TurnAction::move, "move"}});

template <>
inline constexpr auto names<CloseReason> = std::to_array<Name<CloseReason>>(
    {{CloseReason::empty, "empty"}, {CloseReason::expired, "expired"}, {CloseReason::admin, "admin"}});

template <>
inline constexpr auto names<Channel> =
    std::to_array<Name<Channel>>({{Channel::players, "players"}, {Channel::spectators, "spectators"}});

template <>
inline constexpr auto names<Status> = std::to_array<Name<Status>>(
    {{Status::waiting, "waiting"}, {Status::playing, "playing"}, {Status::finished, "finished"}});

template <>
inline constexpr auto names<OfferKind> = std::to_array<Name<OfferKind>>(
    {{OfferKind::undo, "undo"}, {OfferKind::draw, "draw"}, {OfferKind::rematch, "rematch"}});

template <>
inline constexpr auto names<Reason> = std::to_array<Name<Reason>>({
    {Reason::five, "five"},
    {Reason::board_full, "board_full"},
    {Reason::resign, "resign"},
    {Reason::agreement, "agreement"},
    {Reason::abandoned, "abandoned"},
    {Reason::aborted, "aborted"},
});

template <>
inline constexpr auto names<Event> = std::to_array<Name<Event>>({
    {Event::move, "move"},
    {Event::offer, "offer"},
    {Event::decline, "decline"},
    {Event::withdraw, "withdraw"},
    {Event::undo, "undo"},
    {Event::draw, "draw"},
    {Event::resign, "resign"},
    {Event::claim, "claim"},
    {Event::abandon, "abandon"},
    {Event::start, "start"},
    {Event::leave, "leave"},
    {Event::unseat, "unseat"},
    {Event::presence, "presence"},
    {Event::spectators, "spectators"},
});

}  // namespace gomoku::proto
