#include "server/net/http/web_request.hpp"

#include "proto/url/url.hpp"

namespace gomoku::server {

std::string_view WebRequest::path() const {
    return std::string_view(target).substr(0, target.find('?'));
}

std::optional<std::string> WebRequest::parameter(std::string_view key) const {
    const std::size_t mark = target.find('?');
    if (mark == std::string::npos) return std::nullopt;
    return proto::query_parameter(std::string_view(target).substr(mark + 1), key);
}

}  // namespace gomoku::server
