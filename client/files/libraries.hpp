#pragma once

#include "common/record/reading.hpp"
#include "common/record/written.hpp"

// RenLib's libraries, with the encoding of their texts.

namespace gomoku::files {

record::Reading read_library(std::string_view bytes, const record::ReadOptions& options);

/// Its texts are in that encoding if it extends ASCII and they all fit, and otherwise in UTF-8.
record::Written write_library(const record::Record& record, const record::Tree& tree, const std::string& encoding);

}  // namespace gomoku::files
