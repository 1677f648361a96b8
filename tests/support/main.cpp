#include <gmock/gmock.h>

#include "tests/support/no_skips.hpp"

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    testing::UnitTest::GetInstance()->listeners().Append(new gomoku::test::NoSkipsInCi);
    return RUN_ALL_TESTS();
}
