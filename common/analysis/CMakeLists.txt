add_library(gomoku_analysis STATIC analysis.cpp chain_search.cpp exercise.cpp mining.cpp prover.cpp puzzle.cpp review.cpp)
target_link_libraries(gomoku_analysis PUBLIC gomoku_computer)
if(NOT MSVC)
    target_compile_options(gomoku_analysis PRIVATE -O2) # As gomoku_computer, and for the same reason.
endif()
