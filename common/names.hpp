#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "common/match.hpp"

namespace gomoku {

template <typename Enum>
struct Name {
    Enum value;
    std::string_view text;
};

/// The words for an enum's values, in messages and records. Specialised, as an array of Name, for each enum in them.
template <typename Enum>
inline constexpr std::array<Name<Enum>, 0> names{};

template <typename Enum>
concept Named = !names<Enum>.empty();

template <Named Enum>
constexpr std::string_view name_of(Enum value) {
    return std::ranges::find(names<Enum>, value, &Name<Enum>::value)->text;
}

template <Named Enum>
constexpr std::optional<Enum> from_name(std::string_view text) {
    const auto found = std::ranges::find(names<Enum>, text, &Name<Enum>::text);
    return found == names<Enum>.end() ? std::nullopt : std::optional(found->value);
}

/// For error messages: "black, white".
template <Named Enum>
std::string list_names() {
    std::string list;
    for (const auto& name : names<Enum>) list.append(list.empty() ? "" : ", ").append(name.text);
    return list;
}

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
inline constexpr auto names<Cause> = std::to_array<Name<Cause>>({
    {Cause::overline, "overline"},
    {Cause::double_four, "double_four"},
    {Cause::double_three, "double_three"},
    {Cause::turn_cap, "turn_cap"},
    {Cause::no_show, "no_show"},
    {Cause::annulled, "annulled"},
});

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
    {Reason::arbiter, "arbiter"},
});

}  // namespace gomoku
