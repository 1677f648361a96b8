add_library(gomoku_computer STATIC
    computer.cpp
    manners.cpp)
target_link_libraries(gomoku_computer PUBLIC gomoku::rules)
# Unoptimised, a level would not get through its nodes in the time it is given, and tests that play it would crawl.
if(NOT MSVC)
    target_compile_options(gomoku_computer PRIVATE -O2)
endif()
