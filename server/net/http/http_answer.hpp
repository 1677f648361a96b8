#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace gomoku::server {

/// What a cache may do. Whatever it may keep is served both plain and gzipped.
enum class Caching : std::uint8_t { never, revalidated, for_good };

/// A body that is sent piece by piece.
struct LongBody {
    /// Is called later, on the game thread. An empty piece is a failure.
    using Take = std::function<void(std::string piece)>;

    std::uint64_t size = 0;
    std::function<void(std::uint64_t offset, Take)> read;
};

struct HttpAnswer {
    unsigned status = 200;
    std::string content_type = "text/plain; charset=utf-8";
    std::string body;
    bool is_gzipped = false;
    Caching caching = Caching::never;
    std::string etag;                   ///< With its quotes, for an answer that is revalidated.
    std::string file_name;              ///< For a download. It holds nothing that a header would have to escape.
    std::optional<LongBody> long_body;  ///< In place of `body`.
};

using HttpReply = std::function<void(HttpAnswer)>;

}  // namespace gomoku::server
