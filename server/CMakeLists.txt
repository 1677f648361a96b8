find_package(Boost 1.81 REQUIRED CONFIG)
find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(spdlog 1.10 REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)

set(page_folder ${PROJECT_SOURCE_DIR}/client/web)
set(page_patterns *.html *.js *.css *.svg *.png)
list(TRANSFORM page_patterns PREPEND ${page_folder}/)
file(GLOB_RECURSE page_files CONFIGURE_DEPENDS RELATIVE ${page_folder} ${page_patterns})
list(TRANSFORM page_files PREPEND ${page_folder}/ OUTPUT_VARIABLE page_sources)
set(texts_folder ${PROJECT_SOURCE_DIR}/client/texts)
add_custom_command(OUTPUT words/zh-CN.json
    COMMAND ${CMAKE_COMMAND} -D INPUT=${texts_folder}/zh-CN.json -D OUTPUT=words/zh-CN.json -P ${texts_folder}/for_page.cmake
    DEPENDS ${texts_folder}/zh-CN.json ${texts_folder}/for_page.cmake
    VERBATIM)
list(APPEND page_files words/zh-CN.json)
list(APPEND page_sources ${CMAKE_CURRENT_BINARY_DIR}/words/zh-CN.json)
add_custom_command(OUTPUT page_files.cpp
    COMMAND ${CMAKE_COMMAND} -D "SOURCES=${page_sources}" -D "FILES=${page_files}" -D OUTPUT=page_files.cpp
            -P ${CMAKE_CURRENT_SOURCE_DIR}/net/http/embed_page.cmake
    DEPENDS ${page_sources} net/http/embed_page.cmake
    VERBATIM)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(gomoku_net STATIC
    net/ws/connection.cpp
    net/http/http_session.cpp
    net/address/addresses.cpp
    admin/admin_command.cpp
    admin/admin_socket.cpp
    net/http/archive_routes.cpp
    jobs/archivist.cpp
    net/connection_counter.cpp
    net/address/ip_address.cpp
    jobs/jobs.cpp
    net/listener.cpp
    net/http/metrics.cpp
    net/pacer.cpp
    net/http/page.cpp
    net/http/routes.cpp
    jobs/search_pool.cpp
    app/server.cpp
    net/http/web_policy.cpp
    net/http/web_request.cpp
    net/ws/write_queue.cpp
    ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
target_link_libraries(gomoku_net PUBLIC gomoku_core gomoku_store gomoku_url Boost::headers spdlog::spdlog
                                 PRIVATE PkgConfig::sodium Threads::Threads)
# With Asio's recycling, each connection's waiting read would keep the larger block of its HTTP request.
target_compile_definitions(gomoku_net PUBLIC BOOST_ASIO_NO_DEPRECATED BOOST_ASIO_DISABLE_SMALL_BLOCK_RECYCLING)

add_library(gomoku_core STATIC
    core/admin.cpp
    core/rooms/audience.cpp
    core/rooms/chat_log.cpp
    core/people/device_codes.cpp
    core/lobby/feeds.cpp
    core/people/gatekeeper.cpp
    core/people/greeting.cpp
    core/hub.cpp
    core/base/journal.cpp
    core/lobby/live_list.cpp
    core/lobby/lobby.cpp
    core/people/players.cpp
    core/people/qr_code.cpp
    core/requests.cpp
    core/rooms/room.cpp
    core/rooms/room_chat.cpp
    core/rooms/room_computer.cpp
    core/rooms/room_log.cpp
    core/rooms/room_time.cpp
    core/rooms/rooms.cpp
    core/rooms/rooms_seats.cpp
    core/base/secrets.cpp
    core/lobby/seeks.cpp
    core/sessions.cpp)
target_link_libraries(gomoku_core PUBLIC gomoku_computer gomoku_proto PRIVATE PkgConfig::qrencode PkgConfig::sodium)

add_library(gomoku_store STATIC
    store/archive.cpp
    store/backup.cpp
    store/data_folder.cpp
    store/loader.cpp
    store/log_header.cpp
    store/record_codec.cpp
    store/schema.cpp
    store/sqlite.cpp
    store/writer.cpp)
target_link_libraries(gomoku_store PUBLIC gomoku_core gomoku_record PRIVATE SQLite::SQLite3 nlohmann_json::nlohmann_json)

add_library(gomoku_cli STATIC app/config_file.cpp app/logging.cpp app/options.cpp app/settings.cpp)
target_link_libraries(gomoku_cli PUBLIC gomoku_net PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(gomoku_cli PRIVATE GOMOKU_VERSION="${PROJECT_VERSION}")

add_executable(gomoku-server app/main.cpp)
target_link_libraries(gomoku-server PRIVATE gomoku_cli)

# It takes some 7% off the cost of a move. Sanitizers bring their own allocator, and on ARM a packaged jemalloc may
# refuse the kernel's page size.
if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT GOMOKU_SANITIZE AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    pkg_check_modules(jemalloc IMPORTED_TARGET jemalloc)
    if(jemalloc_FOUND)
        target_link_libraries(gomoku-server PRIVATE PkgConfig::jemalloc)
    endif()
endif()

install(TARGETS gomoku-server COMPONENT server)
install(FILES share/gomoku-server.service DESTINATION lib/systemd/system COMPONENT server)
install(FILES share/sysusers.conf DESTINATION lib/sysusers.d RENAME gomoku-server.conf COMPONENT server)
