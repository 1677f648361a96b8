# Stands for another project that uses the rules library. It fetches the working tree, not a commit.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

foreach(package Boost PkgConfig Qt6 nlohmann_json spdlog GTest)
    set(CMAKE_DISABLE_FIND_PACKAGE_${package} TRUE)
endforeach()

include(FetchContent)
FetchContent_Declare(gomoku SOURCE_DIR ${GOMOKU_CHECKOUT})
FetchContent_MakeAvailable(gomoku)

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE gomoku::rules)
