#include "proto/codec.hpp"
#include "proto/json/writer.hpp"

namespace gomoku::proto {

std::string encode_body(const PlayerProfile& profile) {
    return json::encode(profile);
}

std::string encode_body(const FoundPlayers& found) {
    return json::encode(found);
}

std::string encode_body(const Leaderboard& leaderboard) {
    return json::encode(leaderboard);
}

std::string encode_body(const PersonalData& data) {
    return json::encode(data);
}

}  // namespace gomoku::proto
