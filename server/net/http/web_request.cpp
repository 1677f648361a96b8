#include "server/net/http/web_request.hpp"

#include "proto/text.hpp"

namespace gomoku::server {

std::string_view WebRequest::path() const {
    return std::string_view(target).substr(0, target.find('?'));
}

std::optional<std::string> WebRequest::parameter(std::string_view key) const {
    std::string_view rest = target;
    for (auto mark = rest.find('?'); mark != std::string_view::npos; mark = rest.find('&')) {
        rest.remove_prefix(mark + 1);
        const std::string_view pair = rest.substr(0, rest.find('&'));
        if (pair.size() > key.size() + 1 && pair.starts_with(key) && pair[key.size()] == '=') {
            return proto::percent_decoded(pair.substr(key.size() + 1));
        }
    }
    return std::nullopt;
}

}  // namespace gomoku::server
