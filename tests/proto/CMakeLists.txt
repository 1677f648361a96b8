add_executable(proto-tests
    credentials_test.cpp
    description_test.cpp
    message_codec_test.cpp
    plain_move_test.cpp
    quick_encoder_test.cpp
    request_codec_test.cpp
    samples.cpp
    text_test.cpp
    update_test.cpp)
target_link_libraries(proto-tests PRIVATE test_support test_main rapidcheck)
gomoku_add_tests(proto-tests unit 1)
