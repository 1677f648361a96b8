#pragma once

#include <span>

#include "common/record/reading.hpp"

namespace gomoku::files {

struct FormatReader {
    enum class Kind : std::uint8_t {
        binary,
        text,         ///< It is given UTF-8.
        bare_binary,  ///< It has no signature, so it is tried only on what has no game as text.
    };

    std::string_view name;
    Kind kind = Kind::text;
    bool (*recognises)(std::string_view) = nullptr;
    record::Reading (*read)(std::string_view, const record::ReadOptions&) = nullptr;
};

/// All formats that can be read. Of each kind, the first that recognises a file reads it.
std::span<const FormatReader> format_readers();

}  // namespace gomoku::files
