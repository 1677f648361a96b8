find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

add_library(gomoku_proto STATIC
    action_forms.cpp
    archive.cpp
    chapters.cpp
    codes.cpp
    common_passwords.cpp
    credentials.cpp
    error.cpp
    json/bodies.cpp
    json/fields.cpp
    json/messages.cpp
    json/plain_move.cpp
    json/players.cpp
    json/requests.cpp
    json/wished_settings.cpp
    json/writer.cpp
    quick_encoder.cpp
    room_state.cpp
    text.cpp
    update.cpp)
target_link_libraries(gomoku_proto PUBLIC gomoku::rules PRIVATE nlohmann_json::nlohmann_json PkgConfig::utf8proc)
