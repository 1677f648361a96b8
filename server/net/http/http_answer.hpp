#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace gomoku::server {

/// What a cache may do. Whatever it may keep is served both plain and gzipped.
enum class Caching : std::uint8_t { never, revalidated, for_good };

struct HttpAnswer {
    unsigned status = 200;
    std::string content_type = "text/plain; charset=utf-8";
    std::string body;
    bool is_gzipped = false;
    Caching caching = Caching::never;
    std::string etag;       ///< With its quotes, for an answer that is revalidated.
    std::string file_name;  ///< For a download. It holds nothing that a header would have to escape.
};

using HttpReply = std::function<void(HttpAnswer)>;

}  // namespace gomoku::server
