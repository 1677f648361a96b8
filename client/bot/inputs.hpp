#pragma once

#include "client/bot/options.hpp"
#include "client/bot/play/opening_book.hpp"

namespace gomoku::bot {

/// The first of these that a server will take, cut to length: --name, the engine's own, its file's.
std::string choose_name(const Options& options, std::string_view engines_own);

/// With no file, it is empty. Throws std::runtime_error unless all of the file can be read, and played in this room.
OpeningBook read_book(const std::optional<std::filesystem::path>& file, const Rules& rules);

}  // namespace gomoku::bot
