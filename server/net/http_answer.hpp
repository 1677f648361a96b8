#pragma once

#include <functional>
#include <string>

namespace gomoku::server {

struct HttpAnswer {
    unsigned status = 200;
    std::string content_type = "text/plain; charset=utf-8";
    std::string body;
    std::string etag;       ///< With its quotes. An answer that has none is never cached.
    std::string file_name;  ///< For a download. It holds nothing that a header would have to escape.
};

using HttpReply = std::function<void(HttpAnswer)>;

}  // namespace gomoku::server
