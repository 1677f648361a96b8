# Writes the source file that defines page_files(). Usage: cmake -D SOURCES=x;y -D FILES=a;b -D OUTPUT=… -P embed_page.cmake
set(entries "")
foreach(path source IN ZIP_LISTS FILES SOURCES)
    file(READ ${source} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(SHA1 digest "${hex}")
    string(APPEND entries "        PageFile{\"${path}\", \"${escaped}\"sv, \"${digest}\"},\n")
endforeach()

file(WRITE ${OUTPUT} "#include <array>

#include \"server/net/http/page_files.hpp\"

std::span<const gomoku::server::PageFile> gomoku::server::page_files() {
    using namespace std::string_view_literals;
    static constexpr std::array files{
${entries}    };
    return files;
}
")
