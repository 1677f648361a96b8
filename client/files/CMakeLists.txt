find_package(Iconv REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)

add_library(gomoku_files STATIC encoding.cpp files.cpp formats.cpp gzip.cpp json_games.cpp libraries.cpp rif.cpp)
target_link_libraries(gomoku_files PUBLIC gomoku_proto gomoku_record
                                   PRIVATE Iconv::Iconv PkgConfig::uchardet pugixml::pugixml ZLIB::ZLIB)
