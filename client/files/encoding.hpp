#pragma once

#include "common/record/reading.hpp"

namespace gomoku::files {

struct Decoded {
    std::string text;                   ///< Valid UTF-8 with no NUL, whose lines end in LF.
    std::optional<record::Note> guess;  ///< A warning, if nothing but the look of the bytes told their encoding.
};

/// Nothing if the bytes are not text.
std::optional<Decoded> decode(std::string_view bytes);

}  // namespace gomoku::files
