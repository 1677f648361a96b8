#pragma once

#include <cstdlib>
#include <string_view>

#include <gtest/gtest.h>

namespace gomoku::test {

/// With CI=true a skipped test fails, so that a missing tool or right cannot thin out the tests unnoticed.
class NoSkipsInCi final : public testing::EmptyTestEventListener {
    void OnTestEnd(const testing::TestInfo& test) override {
        const char* const ci = std::getenv("CI");  // NOLINT(concurrency-mt-unsafe): only main() changes it
        if (ci != nullptr && std::string_view(ci) == "true" && test.result()->Skipped())
            ADD_FAILURE() << "with CI=true, no test may be skipped";
    }
};

}  // namespace gomoku::test
