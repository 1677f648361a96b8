target_sources(desktop-tests PRIVATE
    archive_client_test.cpp
    board_test.cpp
    claim_test.cpp
    computer_test.cpp
    files_test.cpp
    language_test.cpp
    launch_test.cpp
    links_test.cpp
    local_play_test.cpp
    permissions_test.cpp
    players_test.cpp
    remote_link_test.cpp
    replay_test.cpp
    side_panel_test.cpp
    start_page_test.cpp
    study_test.cpp)
