find_package(Boost 1.81 REQUIRED CONFIG)
find_package(CLI11 2.1 REQUIRED)
find_package(spdlog 1.10 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

add_library(gomoku_core STATIC core/audience.cpp core/hub.cpp core/lobby.cpp core/players.cpp core/room.cpp
                               core/rooms.cpp)
target_link_libraries(gomoku_core PUBLIC gomoku_proto PRIVATE PkgConfig::sodium)

add_library(gomoku_net STATIC
    net/addresses.cpp
    net/connection.cpp
    net/http_session.cpp
    net/listener.cpp
    net/password.cpp
    net/routes.cpp
    net/server.cpp)
target_link_libraries(gomoku_net PUBLIC gomoku_core spdlog::spdlog
                                 PRIVATE Boost::headers PkgConfig::sodium Threads::Threads)
target_compile_definitions(gomoku_net PRIVATE BOOST_ASIO_NO_DEPRECATED)

add_library(gomoku_options STATIC options.cpp)
target_link_libraries(gomoku_options PUBLIC gomoku_core PRIVATE CLI11::CLI11)
target_compile_definitions(gomoku_options PRIVATE GOMOKU_VERSION="${PROJECT_VERSION}")

add_executable(gomoku-server main.cpp)
target_link_libraries(gomoku-server PRIVATE gomoku_net gomoku_options)

install(TARGETS gomoku-server COMPONENT server)
