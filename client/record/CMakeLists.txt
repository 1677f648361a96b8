add_executable(gomoku-record commands.cpp main.cpp options.cpp)
target_link_libraries(gomoku-record PRIVATE gomoku_files)
target_compile_definitions(gomoku-record PRIVATE GOMOKU_VERSION="${PROJECT_VERSION}")

install(TARGETS gomoku-record COMPONENT server)
