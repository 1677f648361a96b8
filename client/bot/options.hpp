#pragma once

#include <filesystem>
#include <variant>
#include <vector>

#include "client/bot/engine/time_budget.hpp"
#include "client/bot/net/endpoint.hpp"
#include "proto/request.hpp"

namespace gomoku::bot {

struct Options {
    Endpoint server;  ///< With a room in its URL, the bot joins that one; otherwise it hosts.
    std::optional<std::string> name;
    std::optional<std::filesystem::path> players;  ///< The folder for its tokens.
    std::optional<std::filesystem::path> token_file;
    bool seeks = false;               ///< It asks for quick matches with the settings of `own_room`, rather than host.
    proto::request::Create own_room;  ///< Its password is also the one for joining.
    bool has_settings = false;        ///< Whether a flag describes that room.

    std::vector<std::string> engine;  ///< The program and its arguments.
    Pace pace;

    std::optional<int> games;
    Duration patience = std::chrono::minutes(2);
    std::optional<std::filesystem::path> openings;
    std::optional<std::filesystem::path> save;
    std::optional<std::filesystem::path> engine_log;
};

/// Gives the options, or the text that --help or --version asks for. Throws std::runtime_error for a bad one.
std::variant<Options, std::string> read_options(std::vector<std::string> arguments);

}  // namespace gomoku::bot
