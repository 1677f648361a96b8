#pragma once

#include <string>
#include <string_view>

#include "proto/archive.hpp"
#include "proto/message.hpp"
#include "proto/players.hpp"

// Between JSON text and the typed requests and messages. quick_encoder.hpp writes the most frequent ones faster.

namespace gomoku::proto {

struct DecodedRequest {
    std::optional<RequestId> id;  ///< Kept even when the rest is faulty, so that the error can carry it.
    std::variant<Request, Error> content;
};

/// Takes any bytes. The errors are bad_request, unsupported_protocol and bad_settings.
DecodedRequest decode_request(std::string_view text, std::size_t max_depth = max_request_depth);

std::string encode_request(const Request& request, std::optional<RequestId> id = std::nullopt);

/// A message of a type that this version does not know, and so ignores.
struct UnknownMessage {};

struct MalformedMessage {
    std::string cause;
};

/// Takes any bytes.
std::variant<Message, UnknownMessage, MalformedMessage> decode_message(std::string_view text);

std::string encode_message(const Message& message);

/// One entry of a list, for quick_encoder.hpp to join with others.
std::string encode_entry(const Listing& listing);
std::string encode_entry(const LiveGame& game);

/// The body of /api/site.
std::string encode_site(const std::optional<std::string>& public_url);

/// The bodies of /api/players/NAME, /api/players, /api/leaderboard and /api/me.
std::string encode_body(const PlayerProfile& profile);
std::string encode_body(const FoundPlayers& found);
std::string encode_body(const Leaderboard& leaderboard);
std::string encode_body(const PersonalData& data);

/// The bodies of /api/games/ID and /api/games, each on one line. The decoders take any bytes.
std::string encode_game(const ArchivedGame& game);
std::string encode_game_page(const GamePage& page);
std::variant<ArchivedGame, MalformedMessage> decode_game(std::string_view text);
std::variant<GamePage, MalformedMessage> decode_game_page(std::string_view text);

/// The bodies of /api/tournaments/ID, its log, and /api/tournaments.
std::string encode_body(const TournamentState& state);
std::string encode_body(const TournamentLog& log);
std::string encode_body(const TournamentPage& page);
std::variant<TournamentState, MalformedMessage> decode_tournament(std::string_view text);

/// What a study holds, and what the store keeps of reviews and homework. The decoders take any bytes.
std::string encode_body(const Chapters& chapters);
std::string encode_body(const analysis::Review& review);
std::string encode_body(const HomeworkTask& task);
std::variant<Chapters, MalformedMessage> decode_chapters(std::string_view text);
std::variant<analysis::Review, MalformedMessage> decode_review(std::string_view text);
std::variant<HomeworkTask, MalformedMessage> decode_task(std::string_view text);

}  // namespace gomoku::proto
