#include "proto/codec.hpp"
#include "proto/json/writer.hpp"

namespace gomoku::proto {

std::string encode_body(const PlayerProfile& profile) {
    return json::dump(json::write(profile));
}

std::string encode_body(const FoundPlayers& found) {
    return json::dump(json::write(found));
}

std::string encode_body(const Leaderboard& leaderboard) {
    return json::dump(json::write(leaderboard));
}

std::string encode_body(const PersonalData& data) {
    return json::dump(json::write(data));
}

}  // namespace gomoku::proto
