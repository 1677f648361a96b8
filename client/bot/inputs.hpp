#pragma once

#include "client/bot/net/tokens.hpp"
#include "client/bot/options.hpp"
#include "client/bot/play/opening_book.hpp"

namespace gomoku::bot {

/// The first of these that a server will take, cut to length: --name, the engine's own, its file's.
std::string choose_name(const Options& options, std::string_view engines_own);

/// An account's, if one is given; GOMOKU_TOKEN is then unset, so that no engine inherits it. Otherwise those of the
/// player that --name, or else the engine's command, has been on this server. If they cannot be kept in the default
/// folder, they last for this run.
/// Throws std::runtime_error if they cannot be kept in --players, or an account's is unusable, or missing for --rated.
Tokens open_tokens(const Options& options);

/// With no file, it is empty. Throws std::runtime_error unless all of the file can be read, and played in this room.
OpeningBook read_book(const std::optional<std::filesystem::path>& file, const Rules& rules);

}  // namespace gomoku::bot
