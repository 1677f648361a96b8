#include "client/bot/net/server_url.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/bot/text.hpp"
#include "common/numbers.hpp"
#include "proto/codes.hpp"
#include "proto/text.hpp"

namespace gomoku::bot {
namespace {

constexpr std::uint16_t gomoku_port = 8080;
constexpr std::uint16_t http_port = 80;
constexpr std::uint16_t https_port = 443;

/// Cuts `text` off at the first `mark`, and gives the rest, which starts with it.
std::string_view cut_at(std::string_view& text, char mark) {
    const std::string_view rest = text.substr(std::min(text.find(mark), text.size()));
    text.remove_suffix(rest.size());
    return rest;
}

std::optional<std::string> access_code_in(std::string_view query) {
    constexpr std::string_view key = "access=";
    for (const std::string_view item : split(query, "?&")) {
        if (item.starts_with(key)) return proto::percent_decoded(item.substr(key.size()));
    }
    return std::nullopt;
}

/// Keeps the port that `url` has, unless the text gives one.
bool read_authority(std::string_view text, ServerUrl& url) {
    const bool is_ipv6 = text.starts_with('[');
    std::string_view port = cut_at(text, is_ipv6 ? ']' : ':');
    if (is_ipv6) {
        if (port.empty()) return false;
        text.remove_prefix(1);
        port.remove_prefix(1);
    }
    url.host = text;
    if (!port.empty()) url.port = port.front() == ':' ? parse_number<std::uint16_t>(port.substr(1)).value_or(0) : 0;
    return !text.empty() && text.find('@') == std::string_view::npos && url.port != 0;
}

bool read_path(std::string_view text, ServerUrl& url) {
    auto parts = split(text, "/");
    if (parts.size() >= 2 && parts[parts.size() - 2] == "r") {
        url.room = proto::parse_room_code(parts.back());
        if (!url.room) return false;
        parts.resize(parts.size() - 2);
    } else if (!parts.empty() && parts.back() == "ws") {
        parts.pop_back();
    }
    for (const std::string_view part : parts) url.path.append("/").append(part);
    return true;
}

}  // namespace

std::string ServerUrl::authority() const {
    const std::string name = host.find(':') == std::string::npos ? host : '[' + host + ']';
    return port == (secure ? https_port : http_port) ? name : fmt::format("{}:{}", name, port);
}

std::string ServerUrl::page() const {
    return (secure ? "https://" : "http://") + authority() + path;
}

std::optional<ServerUrl> parse_server_url(std::string_view text) {
    if (!std::ranges::all_of(text, [](char letter) { return letter > ' ' && letter <= '~'; })) return std::nullopt;
    ServerUrl url{.port = gomoku_port};
    cut_at(text, '#');
    url.access_code = access_code_in(cut_at(text, '?'));

    const std::size_t scheme_end = text.find("://");
    const bool has_scheme = scheme_end != std::string_view::npos;
    if (has_scheme) {
        const std::string scheme = upper_case(text.substr(0, scheme_end));
        url.secure = scheme == "WSS" || scheme == "HTTPS";
        if (!url.secure && scheme != "WS" && scheme != "HTTP") return std::nullopt;
        url.port = url.secure ? https_port : http_port;
        text.remove_prefix(scheme_end + 3);
    }
    const std::string_view path = cut_at(text, '/');
    if (!read_authority(text, url) || !read_path(path, url)) return std::nullopt;
    if (!has_scheme) url.secure = url.port == https_port;
    return url;
}

std::string invite_link(const std::string& page, const std::string& room,
                        const std::optional<std::string>& access_code) {
    std::string link = page + "/r/" + room;
    if (!access_code) return link;
    link += "?access=";
    for (const char letter : *access_code) {
        link += is_alphanumeric(letter) ? std::string(1, letter)
                                        : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    return link;
}

}  // namespace gomoku::bot
