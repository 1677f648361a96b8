#pragma once

#include <sstream>

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace gomoku::test {

/// Checks a RapidCheck property from a fixed seed, so that every run tries the same cases. A failure is shrunk.
template <typename Property>
void check_property(int cases, Property property) {
    rc::detail::TestParams params;
    params.seed = 5;
    params.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), params);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
}

}  // namespace gomoku::test
