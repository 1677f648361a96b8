#pragma once

#include <span>
#include <string_view>

namespace gomoku::server {

struct PageFile {
    std::string_view path;  ///< Within client/web/.
    std::string_view content;
    std::string_view digest;
};

/// The browser client, as embed_page.cmake compiles it in.
std::span<const PageFile> page_files();

}  // namespace gomoku::server
