add_library(gomoku_record STATIC
    collector.cpp
    diagram.cpp
    judge.cpp
    move_list.cpp
    phrase.cpp
    psq.cpp
    sgf_info.cpp
    sgf_reader.cpp
    sgf_syntax.cpp
    sgf_writer.cpp
    text.cpp)
target_link_libraries(gomoku_record PUBLIC gomoku::rules)
set_target_properties(gomoku_record PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
