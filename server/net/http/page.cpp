#include "server/net/http/page.hpp"

#include <algorithm>

#include "server/net/http/page_files.hpp"

namespace gomoku::server {
namespace {

std::string content_type_of(std::string_view path) {
    if (path.ends_with(".js")) return "text/javascript; charset=utf-8";
    if (path.ends_with(".css")) return "text/css; charset=utf-8";
    if (path.ends_with(".json")) return "application/json";
    if (path.ends_with(".svg")) return "image/svg+xml";
    if (path.ends_with(".png")) return "image/png";
    return "text/html; charset=utf-8";
}

std::optional<HttpAnswer> find_file(std::string_view path) {
    const auto files = page_files();
    const auto file = std::ranges::find(files, path, &PageFile::path);
    if (file == files.end()) return std::nullopt;
    return HttpAnswer{.content_type = content_type_of(path),
                      .body = std::string(file->content),
                      .etag = '"' + std::string(file->digest) + '"'};
}

/// The page names its files by relative URLs, since only the browser knows under which path a proxy has put it.
HttpAnswer index_with_root(std::string_view root) {
    constexpr std::string_view placeholder = "{{root}}";
    HttpAnswer index = find_file("index.html").value();
    for (auto at = index.body.find(placeholder); at != std::string::npos; at = index.body.find(placeholder, at)) {
        index.body.replace(at, placeholder.size(), root);
    }
    return index;
}

}  // namespace

std::optional<HttpAnswer> find_page(std::string_view path) {
    constexpr std::string_view files_prefix = "/app/";
    const auto depth = std::ranges::count(path, '/');
    if (path == "/") return index_with_root("./");
    const bool is_room_or_game = path.starts_with("/r/") || path.starts_with("/g/");
    if (is_room_or_game && depth == 2) return index_with_root("../");
    if (is_room_or_game && depth == 3 && path.ends_with('/')) return index_with_root("../../");
    if (!path.starts_with(files_prefix) || path.ends_with(".html")) return std::nullopt;
    return find_file(path.substr(files_prefix.size()));
}

}  // namespace gomoku::server
