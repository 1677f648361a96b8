add_library(gomoku_record STATIC
    bdt.cpp
    c5.cpp
    collector.cpp
    dates.cpp
    diagram.cpp
    judge.cpp
    losses.cpp
    main_line.cpp
    move_list.cpp
    offsets.cpp
    phrase.cpp
    playok.cpp
    pos.cpp
    position.cpp
    psq.cpp
    renlib_reader.cpp
    renlib_writer.cpp
    sgf_info.cpp
    sgf_notes.cpp
    sgf_reader.cpp
    sgf_syntax.cpp
    sgf_writer.cpp
    text.cpp
    tree.cpp
    words.cpp)
target_link_libraries(gomoku_record PUBLIC gomoku::rules)
