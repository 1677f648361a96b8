#pragma once

#include <span>
#include <string_view>

namespace gomoku::server {

struct PageFile {
    std::string_view path;  ///< Within client/web/.
    std::string_view content;
    std::string_view gzipped;
};

struct PageFiles {
    std::string_view digest;            ///< Of them all.
    std::span<const PageFile> indexes;  ///< index.html, for an address that is 0, 1 or 2 folders below the root.
    std::span<const PageFile> others;
};

/// The browser client, as embed_page.cmake compiles it in.
const PageFiles& page_files();

}  // namespace gomoku::server
