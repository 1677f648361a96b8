#pragma once

#include "common/record/reading.hpp"

namespace gomoku::files {

struct Decoded {
    std::string text;                   ///< Valid UTF-8 with no NUL, whose lines end in LF.
    std::optional<record::Note> guess;  ///< A warning, if the encoding is guessed or some bytes are not in it.
    std::string encoding;
};

/// Nothing if the bytes are not text. Precondition: a given encoding is known.
std::optional<Decoded> decode(std::string_view bytes, const std::optional<std::string>& encoding = std::nullopt);

bool is_known_encoding(const std::string& name);

struct Converted {
    std::string text;
    std::size_t bad_bytes = 0;  ///< They make no character of both encodings, and have become question marks.
};

/// Nothing if one of the encodings is not known.
std::optional<Converted> convert(std::string_view bytes, const std::string& from, const std::string& to = "UTF-8");

}  // namespace gomoku::files
