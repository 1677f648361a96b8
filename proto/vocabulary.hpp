#pragma once

#include "proto/open.hpp"

namespace gomoku::proto {

inline constexpr int protocol_version = 1;

enum class ColorChoice : std::uint8_t { black, white, random };
enum class Role : std::uint8_t { player, spectator };
enum class PlayerKind : std::uint8_t { human, bot, computer };
enum class CloseReason : std::uint8_t { empty, expired, admin, declined };
enum class Channel : std::uint8_t { players, spectators, arbiter };

/// The seat that opens, given the colour that the first seat asked for. `random_bits` is called if a lot is needed.
Seat opener_for(ColorChoice first_seats_color, auto random_bits) {
    if (first_seats_color == ColorChoice::random) return both_seats.at(random_bits() % both_seats.size());
    return first_seats_color == ColorChoice::black ? Seat::first : Seat::second;
}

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
    abort,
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
    player,
    rating,
    ruling,
};

}  // namespace gomoku::proto

namespace gomoku {

template <>
inline constexpr auto names<proto::ColorChoice> =
    std::to_array<Name<proto::ColorChoice>>({{proto::ColorChoice::black, "black"},
                                             {proto::ColorChoice::white, "white"},
                                             {proto::ColorChoice::random, "random"}});

template <>
inline constexpr auto names<proto::Role> =
    std::to_array<Name<proto::Role>>({{proto::Role::player, "player"}, {proto::Role::spectator, "spectator"}});

template <>
inline constexpr auto names<proto::PlayerKind> = std::to_array<Name<proto::PlayerKind>>({
    {proto::PlayerKind::human, "human"},
    {proto::PlayerKind::bot, "bot"},
    {proto::PlayerKind::computer, "computer"},
});

template <>
inline constexpr auto names<proto::CloseReason> =
    std::to_array<Name<proto::CloseReason>>({{proto::CloseReason::empty, "empty"},
                                             {proto::CloseReason::expired, "expired"},
                                             {proto::CloseReason::admin, "admin"},
                                             {proto::CloseReason::declined, "declined"}});

template <>
inline constexpr auto names<proto::Channel> =
    std::to_array<Name<proto::Channel>>({{proto::Channel::players, "players"},
                                         {proto::Channel::spectators, "spectators"},
                                         {proto::Channel::arbiter, "arbiter"}});

template <>
inline constexpr auto names<proto::Event> = std::to_array<Name<proto::Event>>({
    {proto::Event::move, "move"},         {proto::Event::decision, "decision"},     {proto::Event::offer, "offer"},
    {proto::Event::decline, "decline"},   {proto::Event::withdraw, "withdraw"},     {proto::Event::undo, "undo"},
    {proto::Event::draw, "draw"},         {proto::Event::resign, "resign"},         {proto::Event::claim, "claim"},
    {proto::Event::abort, "abort"},       {proto::Event::abandon, "abandon"},       {proto::Event::flag, "flag"},
    {proto::Event::clock, "clock"},       {proto::Event::pause, "pause"},           {proto::Event::resume, "resume"},
    {proto::Event::start, "start"},       {proto::Event::leave, "leave"},           {proto::Event::unseat, "unseat"},
    {proto::Event::presence, "presence"}, {proto::Event::spectators, "spectators"}, {proto::Event::player, "player"},
    {proto::Event::rating, "rating"},     {proto::Event::ruling, "ruling"},
});

}  // namespace gomoku
