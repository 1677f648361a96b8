find_package(Iconv REQUIRED)

add_library(gomoku_files STATIC encoding.cpp files.cpp json_games.cpp)
target_link_libraries(gomoku_files PUBLIC gomoku_proto gomoku_record PRIVATE Iconv::Iconv)
