#pragma once

#include <filesystem>
#include <iosfwd>

#include "common/names.hpp"
#include "common/record/reading.hpp"
#include "common/record/written.hpp"

// Games from and to files, in any format and encoding. docs/records.md is the manual.

namespace gomoku::files {

inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20U;

enum class Format : std::uint8_t { moves, sgf, psq, json, lib };

/// These take any bytes, and tell the encoding and the format by them. All text that they give is valid UTF-8.
/// With no game, they give one error and no warning.
record::Reading read_bytes(std::string_view bytes, const record::ReadOptions& options = {});
record::Reading read_stream(std::istream& stream, const record::ReadOptions& options = {});
record::Reading read_file(const std::filesystem::path& path, const record::ReadOptions& options = {});

/// Whether the texts of several games can be joined into one file.
bool holds_several_games(Format format);

/// These warn of all that the format drops. Only a library's texts can have another `encoding` than UTF-8.
record::Written write(const record::Record& record, Format format);
record::Written write(const record::Record& record, const record::Tree& tree, Format format,
                      const std::string& encoding = "UTF-8");
record::Written write_game(const record::ReadGame& game, Format format, const std::string& encoding);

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
    {files::Format::lib, "lib"},
});
