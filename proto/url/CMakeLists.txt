# Linked statically, the programs also run where ./run has only unpacked Boost.
option(Boost_USE_STATIC_LIBS "Link Boost.URL statically" ON)
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)

add_library(gomoku_url STATIC url.cpp)
target_link_libraries(gomoku_url PUBLIC gomoku::rules PRIVATE Boost::url)
