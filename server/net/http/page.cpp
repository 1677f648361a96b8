#include "server/net/http/page.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "server/net/http/page_files.hpp"

namespace gomoku::server {
namespace {

/// As in client/web/routes.js, besides the start page. One that ends in a slash is followed by a name.
constexpr auto screen_paths = std::to_array<std::string_view>(
    {"/watch", "/players", "/account", "/classes", "/classes/", "/admin", "/admin/", "/r/", "/g/", "/u/",
     "/tournaments", "/t/", "/study", "/board", "/s/", "/puzzles", "/puzzles/", "/learn", "/learn/"});

/// True if the path began so.
bool drop_prefix(std::string_view& path, std::string_view prefix) {
    if (!path.starts_with(prefix)) return false;
    path.remove_prefix(prefix.size());
    return true;
}

/// A final slash does no harm.
bool is_at(std::string_view path, std::string_view screen) {
    if (!drop_prefix(path, screen)) return false;
    if (path.ends_with('/')) path.remove_suffix(1);
    return screen.ends_with('/') ? path.find('/') == std::string_view::npos : path.empty();
}

bool is_screen(std::string_view path) {
    return path == "/" || std::ranges::any_of(screen_paths, [&](auto screen) { return is_at(path, screen); });
}

std::string content_type_of(std::string_view path) {
    if (path.ends_with(".js")) return "text/javascript; charset=utf-8";
    if (path.ends_with(".css")) return "text/css; charset=utf-8";
    if (path.ends_with(".json")) return "application/json";
    if (path.ends_with(".webmanifest")) return "application/manifest+json";
    if (path.ends_with(".svg")) return "image/svg+xml";
    if (path.ends_with(".png")) return "image/png";
    return "text/html; charset=utf-8";
}

HttpAnswer answer_with(const PageFile& file, Caching caching, bool accepts_gzip) {
    const std::string etag = '"' + std::string(page_files().digest) + (accepts_gzip ? "-gzip\"" : "\"");
    return {.content_type = content_type_of(file.path),
            .body = std::string(accepts_gzip ? file.gzipped : file.content),
            .is_gzipped = accepts_gzip,
            .caching = caching,
            .etag = caching == Caching::revalidated ? etag : ""};
}

}  // namespace

std::optional<HttpAnswer> find_page(std::string_view path, bool accepts_gzip) {
    const PageFiles& page = page_files();
    if (is_screen(path)) {
        const auto depth = static_cast<std::size_t>(std::ranges::count(path, '/') - 1);
        return answer_with(page.indexes[depth], Caching::revalidated, accepts_gzip);
    }
    if (!drop_prefix(path, "/app/")) return std::nullopt;
    const bool names_version = drop_prefix(path, std::string(page.digest) + '/');
    const auto file = std::ranges::find(page.others, path, &PageFile::path);
    if (file == page.others.end()) return std::nullopt;
    return answer_with(*file, names_version ? Caching::for_good : Caching::revalidated, accepts_gzip);
}

}  // namespace gomoku::server
