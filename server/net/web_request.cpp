#include "server/net/web_request.hpp"

#include "server/core/numbers.hpp"

namespace gomoku::server {
namespace {

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        const bool is_escape = text.starts_with('%') && text.size() >= 3;
        const auto byte = is_escape ? parse_number<unsigned char>(text.substr(1, 2), 16) : std::nullopt;
        decoded += byte ? static_cast<char>(*byte) : text.front();
        text.remove_prefix(byte ? 3 : 1);
    }
    return decoded;
}

}  // namespace

std::string_view WebRequest::path() const {
    return std::string_view(target).substr(0, target.find('?'));
}

std::optional<std::string> WebRequest::parameter(std::string_view key) const {
    std::string_view rest = target;
    for (auto mark = rest.find('?'); mark != std::string_view::npos; mark = rest.find('&')) {
        rest.remove_prefix(mark + 1);
        const std::string_view pair = rest.substr(0, rest.find('&'));
        if (pair.size() > key.size() + 1 && pair.starts_with(key) && pair[key.size()] == '=') {
            return percent_decoded(pair.substr(key.size() + 1));
        }
    }
    return std::nullopt;
}

}  // namespace gomoku::server
