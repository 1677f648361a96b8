add_executable(proto-tests codec_test.cpp credentials_test.cpp plain_move_test.cpp quick_encoder_test.cpp text_test.cpp)
target_link_libraries(proto-tests PRIVATE test_support test_main rapidcheck)
gomoku_add_tests(proto-tests unit 1)
