find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets WebSockets Multimedia)
find_package(Threads REQUIRED)

add_library(gomoku_desktop STATIC
    account/account_panel.cpp
    account/credentials_dialog.cpp
    account/news_bar.cpp
    account/page_links.cpp
    account/register_dialog.cpp
    account/sign_in_dialog.cpp
    alerts.cpp
    analysis/analysis_panel.cpp
    analysis/analysis_wording.cpp
    analysis/analyst.cpp
    analysis/chance_views.cpp
    analysis/retry.cpp
    analysis/review_panel.cpp
    analysis/reviewed_line.cpp
    board/board_geometry.cpp
    board/board_page.cpp
    board/board_painter.cpp
    board/board_widget.cpp
    board/note_painter.cpp
    board/stone.cpp
    board/wood.cpp
    connection_bar.cpp
    invite/address_picker.cpp
    invite/device_dialogs.cpp
    invite/invite_dialog.cpp
    invite/link_row.cpp
    invite/qr_view.cpp
    invite/reach.cpp
    language.cpp
    launch.cpp
    link/archive_client.cpp
    link/errand.cpp
    link/fair_play.cpp
    link/inbox.cpp
    link/link.hpp
    link/lobby.cpp
    link/local_link.cpp
    link/quick_match.cpp
    link/reconnecting_socket.cpp
    link/remote_link.cpp
    link/room_game.cpp
    link/server_address.cpp
    link/session.cpp
    link/session_account.cpp
    link/thinker.cpp
    link/tournament_inbox.cpp
    link/tournament_watch.cpp
    look/double_click_guard.cpp
    look/form_state.cpp
    look/name_label.cpp
    look/theme.cpp
    look/widgets.cpp
    main_window.cpp
    main_window_accounts.cpp
    main_window_help.cpp
    main_window_menus.cpp
    main_window_records.cpp
    main_window_tournaments.cpp
    password_dialog.cpp
    people/challenge_list.cpp
    people/nameplates.cpp
    people/person_menu.cpp
    people/report_dialog.cpp
    people/spectators_dialog.cpp
    players/keyring.cpp
    players/player_field.cpp
    players/roster.cpp
    players/who_dialog.cpp
    profile.cpp
    replay/edit_bar.cpp
    replay/file_panel.cpp
    replay/notes_panel.cpp
    replay/position_dialog.cpp
    replay/replay.cpp
    replay/replay_page.cpp
    replay/replay_page_advice.cpp
    replay/replay_page_editing.cpp
    replay/replay_wording.cpp
    replay/save_dialog.cpp
    replay/saving.cpp
    replay/study.cpp
    replay/viewer.cpp
    replay/wait_page.cpp
    room/chat_panel.cpp
    room/claim_bar.cpp
    room/move_list.cpp
    room/offer_bar.cpp
    room/permissions.cpp
    room/player_card.cpp
    room/room_page.cpp
    room/room_page_actions.cpp
    room/room_view.cpp
    room/seek_bar.cpp
    room/turn_bar.cpp
    rules_wording.cpp
    sound/sound.cpp
    start/game_list.cpp
    start/game_row.cpp
    start/list_tabs.cpp
    start/live_list.cpp
    start/new_game_dialog.cpp
    start/paged_list.cpp
    start/quick_match_row.cpp
    start/room_list.cpp
    start/room_row.cpp
    start/start_page.cpp
    start/start_page_layout.cpp
    texts.cpp
    tournament/entry_panel.cpp
    tournament/fixture_bar.cpp
    tournament/participation.cpp
    tournament/standings_table.cpp
    tournament/tournament_list.cpp
    tournament/tournament_news.cpp
    tournament/tournament_page.cpp
    tournament/tournament_wording.cpp
    wording.cpp
    wording_trouble.cpp)
set_target_properties(gomoku_desktop PROPERTIES AUTOMOC ON)
target_link_libraries(gomoku_desktop PUBLIC gomoku_analysis gomoku_files Qt6::Widgets Qt6::WebSockets Threads::Threads)
target_compile_definitions(gomoku_desktop PRIVATE GOMOKU_VERSION="${PROJECT_VERSION}")

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/client/texts/*.json)
qt_add_resources(gomoku_desktop texts PREFIX /texts BASE ../texts FILES ${catalogues})
qt_add_resources(gomoku_desktop look PREFIX / FILES look/chevron.png look/style.qss)

add_executable(gomoku-client main.cpp sound/speaker.cpp)
target_link_libraries(gomoku-client PRIVATE gomoku_desktop Qt6::Multimedia)

install(TARGETS gomoku-client COMPONENT client)
install(FILES share/gomoku-client.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT client)
install(FILES share/gomoku-client.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages COMPONENT client)
install(FILES share/gomoku-client.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT client)
