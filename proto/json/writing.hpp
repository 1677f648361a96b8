#pragma once

#include <nlohmann/json.hpp>

#include "common/overloaded.hpp"
#include "proto/room_state.hpp"

// Writing the values that requests and messages have in common.

namespace gomoku::proto::json {

/// Keeps keys in the order of writing, so that `type` leads and traffic is easy to read.
using Output = nlohmann::ordered_json;

inline std::string dump(const Output& value) {
    return value.dump(-1, ' ', false, Output::error_handler_t::replace);
}

inline Output write_time_control(const std::optional<TimeControl>& clock) {
    if (!clock) return nullptr;
    return {
        {"initial_ms", clock->initial.count()},
        {"increment_ms", clock->increment.count()},
        {"move_ms", clock->per_turn ? Output(clock->per_turn->count()) : Output(nullptr)},
    };
}

inline Output write_clock(const ClockFace& face) {
    Output out = {
        {"ms", Output::array({face.left.first.count(), face.left.second.count()})},
        {"running", face.running ? Output(*face.running) : Output(nullptr)},
    };
    if (face.left_of_turn) out["turn_ms"] = face.left_of_turn->count();
    return out;
}

inline Output write_settings(const Settings& settings) {
    return {
        {"rule", settings.rule.word()},
        {"size", settings.size},
        {"opening", settings.opening.word()},
        {"clock", write_time_control(settings.clock)},
        {"undo", settings.undo},
        {"fouls", settings.fouls.word()},
        {"public", settings.is_public},
    };
}

inline Output write_points(const std::vector<Point>& points) {
    Output list = Output::array();
    for (const Point point : points) list.push_back(to_string(point));
    return list;
}

inline Output write_moves(const std::vector<Move>& moves) {
    Output list = Output::array();
    for (const Move& move : moves) list.push_back(move ? to_string(*move) : "pass");
    return list;
}

inline Output write_times(const std::vector<Duration>& times) {
    Output list = Output::array();
    for (const Duration time : times) list.push_back(time.count());
    return list;
}

inline Output write_deed(const Deed& deed) {
    const Overloaded write{
        [](const action::Move& move) -> Output { return {{"type", "move"}, {"at", to_string(move.at)}}; },
        [](const action::Pass&) -> Output { return {{"type", "pass"}}; },
        [](const action::Choose& choose) -> Output {
            return {{"type", "choose"}, {"option", choose.option ? name_of(*choose.option) : ""}};
        },
        [](const action::Declare& declare) -> Output { return {{"type", "declare"}, {"count", declare.count}}; },
        [](const action::Propose& propose) -> Output {
            return {{"type", "propose"}, {"points", write_points(propose.points)}};
        },
    };
    return std::visit(write, deed);
}

}  // namespace gomoku::proto::json
