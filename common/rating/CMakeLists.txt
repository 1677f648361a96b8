add_library(gomoku_rating STATIC glicko.cpp)
target_include_directories(gomoku_rating PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_features(gomoku_rating PUBLIC cxx_std_20)
