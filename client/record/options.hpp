#pragma once

#include <span>

#include "client/files/files.hpp"

namespace gomoku::record_tool {

enum class Command : std::uint8_t { convert, check, show, help, version };

struct Options {
    Command command = Command::help;
    std::vector<std::string> files;  ///< "-" is standard input.
    std::optional<files::Format> to;
    std::optional<std::size_t> game;  ///< From 1.
    record::ReadOptions reading;
};

std::string_view usage();

/// Takes the arguments of main(), and may reorder them. Throws std::invalid_argument with the cause.
Options parse_options(std::span<char*> arguments);

}  // namespace gomoku::record_tool
