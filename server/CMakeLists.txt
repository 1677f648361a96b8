find_package(Boost 1.81 REQUIRED CONFIG)
find_package(cereal REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(spdlog 1.10 REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq>=14)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(nats REQUIRED IMPORTED_TARGET libnats)
pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)

# A library of the .cpp files below a folder, but for main.cpp.
function(gomoku_add_layer target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX /main.cpp$)
    add_library(${target} STATIC ${sources})
    # A unity batch for each folder, so that a new file rebuilds no other.
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH parent)
        cmake_path(GET parent FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

set(page_folder ${PROJECT_SOURCE_DIR}/client/web)
set(page_patterns *.html *.js *.css *.svg *.png *.webmanifest)
list(TRANSFORM page_patterns PREPEND ${page_folder}/)
file(GLOB_RECURSE page_files CONFIGURE_DEPENDS RELATIVE ${page_folder} ${page_patterns})
list(TRANSFORM page_files PREPEND ${page_folder}/ OUTPUT_VARIABLE page_sources)
set(texts_folder ${PROJECT_SOURCE_DIR}/client/texts)
file(GLOB catalogues CONFIGURE_DEPENDS ${texts_folder}/zh-CN*.json)
set(bundles start more staff tournaments study training)
list(TRANSFORM bundles REPLACE .+ words/zh-CN.\\0.json)
add_custom_command(OUTPUT ${bundles}
    COMMAND ${CMAKE_COMMAND} -D "CATALOGUES=${catalogues}" -D PAGE=${page_folder} -D OUTPUT=words/zh-CN
            -P ${texts_folder}/for_page.cmake
    DEPENDS ${catalogues} ${page_sources} ${texts_folder}/for_page.cmake
    VERBATIM)
list(APPEND page_files ${bundles})
list(TRANSFORM bundles PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
list(APPEND page_sources ${bundles})
add_custom_command(OUTPUT page_files.cpp
    COMMAND ${CMAKE_COMMAND} -D "SOURCES=${page_sources}" -D "FILES=${page_files}" -D OUTPUT=page_files.cpp
            -P ${CMAKE_CURRENT_SOURCE_DIR}/net/http/embed_page.cmake
    DEPENDS ${page_sources} net/http/embed_page.cmake
    VERBATIM)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS core/study/puzzles.txt ${texts_folder}/zh-CN.json)
file(READ core/study/puzzles.txt puzzles)
file(READ ${texts_folder}/zh-CN.json chinese)
configure_file(core/study/embedded.cpp.in embedded.cpp @ONLY)

# The layers, from the bottom.
gomoku_add_layer(gomoku_core core)
target_sources(gomoku_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
target_link_libraries(gomoku_core PUBLIC gomoku_analysis gomoku::pairing gomoku_proto gomoku_rating
                                  PRIVATE gomoku_files nlohmann_json::nlohmann_json PkgConfig::qrencode PkgConfig::sodium)

gomoku_add_layer(gomoku_cluster cluster)
target_link_libraries(gomoku_cluster PUBLIC gomoku_core PRIVATE cereal::cereal)
# Its templates are slow to compile.
set_source_files_properties(cluster/encoding.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

gomoku_add_layer(gomoku_store store)
target_link_libraries(gomoku_store PUBLIC gomoku_core gomoku_record
                                   PRIVATE PkgConfig::libpq SQLite::SQLite3 nlohmann_json::nlohmann_json)

gomoku_add_layer(gomoku_jobs jobs)
target_link_libraries(gomoku_jobs PUBLIC gomoku_core PRIVATE PkgConfig::sodium spdlog::spdlog Threads::Threads)

gomoku_add_layer(gomoku_nats nats)
target_link_libraries(gomoku_nats PUBLIC gomoku_rules PRIVATE PkgConfig::nats spdlog::spdlog Threads::Threads)

gomoku_add_layer(gomoku_net net)
target_sources(gomoku_net PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
target_link_libraries(gomoku_net PUBLIC gomoku_core gomoku_record gomoku_url Boost::headers spdlog::spdlog
                                 PRIVATE PkgConfig::sodium Threads::Threads)
# With Asio's recycling, each connection's waiting read would keep the larger block of its HTTP request.
target_compile_definitions(gomoku_net PUBLIC BOOST_ASIO_NO_DEPRECATED BOOST_ASIO_DISABLE_SMALL_BLOCK_RECYCLING)
# These have Beast, which is slow to compile. Alone, and without the hub's header, they are seldom rebuilt.
set_source_files_properties(net/http/http_session.cpp net/ws/websocket.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

gomoku_add_layer(gomoku_admin admin)
target_link_libraries(gomoku_admin PUBLIC gomoku_net)

gomoku_add_layer(gomoku_app app)
target_link_libraries(gomoku_app PUBLIC gomoku_admin gomoku_cluster gomoku_jobs gomoku_nats gomoku_net gomoku_store
                                 PRIVATE gomoku_engine CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::sodium)
target_compile_definitions(gomoku_app PRIVATE GOMOKU_VERSION="${PROJECT_VERSION}")

add_executable(gomoku-server app/main.cpp)
target_link_libraries(gomoku-server PRIVATE gomoku_app)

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
