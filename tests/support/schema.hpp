#pragma once

#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace gomoku::test {

using Json = nlohmann::json;

/// The text of a file of the project, by its path from the root.
std::string read_project_file(const std::string& path);

/// Validates against one of the definitions in proto/schema.json, such as "request" or "message".
testing::AssertionResult matches_schema(const std::string& definition, const Json& value);

}  // namespace gomoku::test
