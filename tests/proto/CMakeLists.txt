add_executable(proto-tests codec_test.cpp quick_encoder_test.cpp text_test.cpp)
target_link_libraries(proto-tests PRIVATE test_support GTest::gmock_main rapidcheck)
gtest_discover_tests(proto-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
