add_executable(train examples.cpp learner.cpp lesson.cpp main.cpp)
target_link_libraries(train PRIVATE gomoku_computer)

add_executable(make-puzzles make_puzzles.cpp)
target_link_libraries(make-puzzles PRIVATE gomoku_analysis)
