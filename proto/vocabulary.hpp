#pragma once

#include "common/match.hpp"
#include "proto/names.hpp"

namespace gomoku::proto {

inline constexpr int protocol_version = 1;

enum class ColorChoice : std::uint8_t { black, white, random };
enum class Role : std::uint8_t { player, spectator };
enum class PlayerKind : std::uint8_t { human, bot };
enum class CloseReason : std::uint8_t { empty, expired, admin };
enum class Channel : std::uint8_t { players, spectators };

/// What an update reports, for sounds and notices. State never depends on it.
enum class Event : std::uint8_t {
    move,
    decision,
    offer,
    decline,
    withdraw,
    undo,
    draw,
    resign,
    claim,
    abandon,
    flag,
    clock,
    pause,
    resume,
    start,
    leave,
    unseat,
    presence,
    spectators,
};

template <>
inline constexpr auto names<Color> = std::to_array<Name<Color>>({{Color::black, "black"}, {Color::white, "white"}});

template <>
inline constexpr auto names<Rule> = std::to_array<Name<Rule>>({
    {Rule::freestyle, "freestyle"},
    {Rule::standard, "standard"},
    {Rule::renju, "renju"},
    {Rule::caro, "caro"},
});

template <>
inline constexpr auto names<Opening> = std::to_array<Name<Opening>>({
    {Opening::free, "free"},
    {Opening::pro, "pro"},
    {Opening::long_pro, "long_pro"},
    {Opening::swap, "swap"},
    {Opening::swap2, "swap2"},
    {Opening::rif, "rif"},
    {Opening::yamaguchi, "yamaguchi"},
    {Opening::soosyrv8, "soosyrv8"},
    {Opening::taraguchi10, "taraguchi10"},
});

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
inline constexpr auto names<TurnAction> = std::to_array<Name<TurnAction>>({
    {TurnAction::move, "move"},
    {TurnAction::choose, "choose"},
    {TurnAction::declare, "declare"},
    {TurnAction::propose, "propose"},
});

template <>
inline constexpr auto names<StepName> = std::to_array<Name<StepName>>({
    {StepName::centre, "centre"},
    {StepName::anywhere, "anywhere"},
    {StepName::away, "away"},
    {StepName::near, "near"},
    {StepName::lay_three, "lay_three"},
    {StepName::lay_two, "lay_two"},
    {StepName::standard_start, "standard_start"},
    {StepName::choose, "choose"},
    {StepName::choose_or_lay_two, "choose_or_lay_two"},
    {StepName::choose_or_propose, "choose_or_propose"},
    {StepName::declare, "declare"},
    {StepName::propose, "propose"},
    {StepName::pick, "pick"},
});

template <>
inline constexpr auto names<Option> = std::to_array<Name<Option>>({
    {Option::black, "black"},
    {Option::white, "white"},
    {Option::place_two, "place_two"},
    {Option::propose, "propose"},
});

template <>
inline constexpr auto names<Foul> = std::to_array<Name<Foul>>({
    {Foul::overline, "overline"},
    {Foul::double_four, "double_four"},
    {Foul::double_three, "double_three"},
});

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
inline constexpr auto names<OfferKind> = std::to_array<Name<OfferKind>>({
    {OfferKind::undo, "undo"},
    {OfferKind::draw, "draw"},
    {OfferKind::rematch, "rematch"},
    {OfferKind::pause, "pause"},
});

template <>
inline constexpr auto names<Reason> = std::to_array<Name<Reason>>({
    {Reason::five, "five"},
    {Reason::forbidden, "forbidden"},
    {Reason::board_full, "board_full"},
    {Reason::passes, "passes"},
    {Reason::resign, "resign"},
    {Reason::agreement, "agreement"},
    {Reason::time, "time"},
    {Reason::abandoned, "abandoned"},
    {Reason::aborted, "aborted"},
});

template <>
inline constexpr auto names<Event> = std::to_array<Name<Event>>({
    {Event::move, "move"},
    {Event::decision, "decision"},
    {Event::offer, "offer"},
    {Event::decline, "decline"},
    {Event::withdraw, "withdraw"},
    {Event::undo, "undo"},
    {Event::draw, "draw"},
    {Event::resign, "resign"},
    {Event::claim, "claim"},
    {Event::abandon, "abandon"},
    {Event::flag, "flag"},
    {Event::clock, "clock"},
    {Event::pause, "pause"},
    {Event::resume, "resume"},
    {Event::start, "start"},
    {Event::leave, "leave"},
    {Event::unseat, "unseat"},
    {Event::presence, "presence"},
    {Event::spectators, "spectators"},
});

}  // namespace gomoku::proto
