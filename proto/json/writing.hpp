#pragma once

#include <nlohmann/json.hpp>

#include "proto/room_state.hpp"

// Writing the values that requests and messages have in common.

namespace gomoku::proto::json {

/// Keeps keys in the order of writing, so that `type` leads and traffic is easy to read.
using Output = nlohmann::ordered_json;

inline std::string dump(const Output& value) {
    return value.dump(-1, ' ', false, Output::error_handler_t::replace);
}

inline Output write_settings(const Settings& settings) {
    return {
        {"rule", settings.rule.word()},
        {"size", settings.size},
        {"opening", settings.opening.word()},
        {"clock", nullptr},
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

}  // namespace gomoku::proto::json
