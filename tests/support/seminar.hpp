#pragma once

#include <sodium.h>

#include "tests/support/club.hpp"

namespace gomoku::test {

/// Black, to move, has an open three.
inline Json won_position() {
    return {{"rule", "standard"}, {"black", {"h8", "i8", "j8"}}, {"white", {"h9", "i9", "j9"}}, {"side", "black"}};
}

inline Json open_position(const std::string& white = "i9") {
    return {{"rule", "standard"}, {"black", {"h8"}}, {"white", {white}}, {"side", "black"}};
}

inline std::string content_saying(const std::string& comment) {
    Json content = R"({"chapters":[{"start":{"rule":"renju"},"nodes":[{},{"parent":0,"move":"h8"}]}]})"_json;
    content["chapters"][0]["nodes"][1]["comment"] = comment;
    return content.dump();
}

/// Gives the answer to the last piece.
inline std::string upload(Peer& peer, std::string_view bytes) {
    constexpr std::size_t piece_bytes = 2880;
    std::string answer = "ok";
    for (std::size_t sent = 0; sent < bytes.size() && answer == "ok"; sent += piece_bytes) {
        const std::string_view piece = bytes.substr(sent, piece_bytes);
        const std::vector<unsigned char> raw(piece.begin(), piece.end());
        std::vector<char> text(2 * piece_bytes);
        sodium_bin2base64(text.data(), text.size(), raw.data(), raw.size(), sodium_base64_VARIANT_ORIGINAL);
        answer = peer.ask("upload", {{"data", text.data()}, {"continues", sent > 0}});
    }
    return answer;
}

inline std::string create_study(Peer& owner, const std::string& comment = "The centre") {
    upload(owner, content_saying(comment));
    return owner.fetch("study_changed", "create_study", {{"name", "Openings"}})["study"];
}

inline server::HubConfig with_quick_analysis(server::HubConfig config = {}) {
    config.limits.analysis_nodes = 30'000;
    return config;
}

/// A Club whose analysis is quick, and is done at once unless it is said to be slow.
class Seminar : public Club {
public:
    explicit Seminar(const server::HubConfig& config = {}) : Club(with_quick_analysis(config)) {}
};

}  // namespace gomoku::test
