#pragma once

#include <filesystem>
#include <iosfwd>

#include "common/names.hpp"
#include "common/record/reading.hpp"
#include "common/record/written.hpp"

// Games from and to files, in any format and encoding. docs/records.md is the manual.

namespace gomoku::files {

inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20U;

enum class Format : std::uint8_t { moves, sgf, psq, json };

/// These take any bytes, and tell the encoding and the format by them. All text that they give is valid UTF-8.
record::Reading read_bytes(std::string_view bytes, const record::ReadOptions& options = {});
record::Reading read_stream(std::istream& stream, const record::ReadOptions& options = {});
record::Reading read_file(const std::filesystem::path& path, const record::ReadOptions& options = {});

/// But for PSQ, the texts of several games can be joined into one file.
record::Written write(const record::Record& record, Format format);

/// "FILE:LINE: text", or "FILE: text" for a note with no line.
std::string describe(std::string_view file, const record::Note& note);
record::Phrase located(std::string_view file, const record::Note& note);

}  // namespace gomoku::files

template <>
inline constexpr auto gomoku::names<gomoku::files::Format> = std::to_array<Name<files::Format>>({
    {files::Format::moves, "moves"},
    {files::Format::sgf, "sgf"},
    {files::Format::psq, "psq"},
    {files::Format::json, "json"},
});
