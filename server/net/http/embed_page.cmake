# Writes the source file that defines what page_files.hpp declares. FILES are the paths under which SOURCES are served.
# Usage: cmake -D SOURCES=x;y -D FILES=a;b -D OUTPUT=… -P embed_page.cmake
set(ENV{SOURCE_DATE_EPOCH} 0) # Keeps the time out of gzip's header.
set(scratch ${OUTPUT}.scratch)

# Comments and indentation are a quarter of what a browser would fetch. This parses nothing, and so would spoil a string
# of several lines, or one that holds "; // ". tests/web/loading.test.js compares each script's syntax with its source's.
function(drop_layout file)
    file(READ ${file} text)
    string(REGEX REPLACE "\n */\\*[^*]*\\*+([^/*][^*]*\\*+)*/" "\n" text "\n${text}")
    string(REGEX REPLACE "\n *//[^\n]*" "" text "${text}")
    string(REGEX REPLACE "; // [^\n]*" ";" text "${text}")
    string(REGEX REPLACE "\n[\n ]+" "\n" text "${text}")
    file(WRITE ${file} "${text}")
endfunction()

function(read_as_literal file variable)
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    set(${variable} "\"${escaped}\"sv" PARENT_SCOPE)
endfunction()

# Appends a PageFile for the scratch file to the list of initialisers.
function(add_entry list path)
    file(ARCHIVE_CREATE OUTPUT ${scratch}.gz PATHS ${scratch} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    read_as_literal(${scratch} content)
    read_as_literal(${scratch}.gz gzipped)
    set(${list} "${${list}}        PageFile{\"${path}\", ${content}, ${gzipped}},\n" PARENT_SCOPE)
endfunction()

foreach(path source IN ZIP_LISTS FILES SOURCES)
    if(path STREQUAL index.html)
        file(READ ${source} index)
        continue()
    endif()
    file(COPY_FILE ${source} ${scratch})
    if(path MATCHES "\\.(js|css|json)$")
        drop_layout(${scratch})
    endif()
    add_entry(files ${path})
endforeach()

string(SHA256 digest "${index}${files}")
string(SUBSTRING ${digest} 0 12 digest)

# The page names its files by relative URLs, since only the browser knows under which path a proxy has put it.
foreach(root ./ ../ ../../)
    string(REPLACE "{{files}}" "${root}app/${digest}/" text "${index}")
    string(REPLACE "{{root}}" "${root}" text "${text}")
    file(WRITE ${scratch} "${text}")
    add_entry(indexes index.html)
endforeach()
file(REMOVE ${scratch} ${scratch}.gz)

file(WRITE ${OUTPUT} "#include <array>

#include \"server/net/http/page_files.hpp\"

const gomoku::server::PageFiles& gomoku::server::page_files() {
    using namespace std::string_view_literals;
    static constexpr std::array indexes{
${indexes}    };
    static constexpr std::array files{
${files}    };
    static constexpr PageFiles page{\"${digest}\", indexes, files};
    return page;
}
")
