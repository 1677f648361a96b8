#pragma once

#include <functional>
#include <string>
#include <variant>

#include "server/store/archive.hpp"

namespace gomoku::server {

struct HttpAnswer {
    unsigned status = 200;
    std::string content_type = "text/plain; charset=utf-8";
    std::string body;
    std::string etag;       ///< With its quotes. An answer that has none is never cached.
    std::string file_name;  ///< For a download. It holds nothing that a header would have to escape.
};

/// Makes an answer from the archive, and may throw StoreError. It must not run on the game thread.
using ArchiveQuery = std::function<HttpAnswer(const Database&, const DamageReport&)>;
using Routed = std::variant<HttpAnswer, ArchiveQuery>;

}  // namespace gomoku::server
