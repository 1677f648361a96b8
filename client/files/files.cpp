#include "client/files/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "client/files/encoding.hpp"
#include "client/files/formats.hpp"
#include "client/files/gzip.hpp"
#include "client/files/json_games.hpp"
#include "client/files/libraries.hpp"
#include "common/record/losses.hpp"
#include "common/record/main_line.hpp"
#include "common/record/move_list.hpp"
#include "common/record/psq.hpp"
#include "common/record/sgf.hpp"
#include "common/record/text.hpp"

namespace gomoku::files {
namespace {

constexpr std::size_t chunk_bytes = std::size_t{64} << 10U;

record::Reading refused(const record::Phrase& cause) {
    return {.errors = {record::note_at(0, cause)}};
}

record::Reading too_large() {
    return refused(record::phrase("the file is over the limit of {size} MiB", {{"size", max_file_bytes >> 20U}}));
}

/// The usual causes have words of our own, since the system's may be in another language than the user's.
record::Phrase last_system_error() {
    if (errno == ENOENT) return record::phrase("No such file or directory");
    if (errno == EACCES) return record::phrase("Permission denied");
    return std::generic_category().message(errno);
}

const FormatReader* reader_for(FormatReader::Kind kind, std::string_view content) {
    const auto readers = format_readers();
    const auto found =
        std::ranges::find_if(readers, [&](const auto& each) { return each.kind == kind && each.recognises(content); });
    return found == readers.end() ? nullptr : &*found;
}

bool is_binary_byte(unsigned char byte) {
    constexpr unsigned char escape = 0x1B;
    return byte < '\t' || (byte > '\r' && byte < ' ' && byte != escape);
}

record::Reading read_text(std::string_view bytes, const record::ReadOptions& options) {
    const std::optional<Decoded> decoded = decode(bytes, options.encoding);
    if (!decoded) return refused(record::phrase("it is not text, or its UTF-16 is damaged"));
    const FormatReader& reader = *reader_for(FormatReader::Kind::text, decoded->text);
    record::Reading reading = reader.read(decoded->text, options);
    const auto may_quote_garbage = [&] {
        return (decoded->guess && reader.name == "moves") || std::ranges::any_of(decoded->text, is_binary_byte);
    };
    if (reading.games.empty() && may_quote_garbage())
        return refused(record::phrase("it is in no format that is known here"));
    reading.encoding = decoded->encoding;
    if (decoded->guess) reading.warnings.insert(reading.warnings.begin(), *decoded->guess);
    return reading;
}

record::Reading read_unpacked(std::string_view bytes, const record::ReadOptions& options) {
    if (bytes.size() > max_file_bytes) return too_large();
    if (const auto* reader = reader_for(FormatReader::Kind::binary, bytes)) return reader->read(bytes, options);
    record::Reading reading = read_text(bytes, options);
    const auto* reader = reading.games.empty() ? reader_for(FormatReader::Kind::bare_binary, bytes) : nullptr;
    return reader != nullptr ? reader->read(bytes, options) : std::move(reading);
}

record::Reading with_one_message(const record::Reading& unread) {
    const record::Note& first = unread.errors.front();
    if (unread.errors.size() == 1) return {.errors = {first}};
    const record::Phrase words = record::phrase("{cause}; nor can the rest be read", {{"cause", first.phrase}});
    return {.errors = {record::note_at(first.line, words)}};
}

/// For the formats that have only a main line.
record::Written write_main_line(const record::Record& game, const record::Tree& tree, Format format) {
    const record::MainLine line = record::main_line_of(tree);
    if (line.obstacle) return record::Written::refused(line.obstacle->cause);
    record::Written written = write(game, format);
    if (written.error) return written;
    const record::Phrase initials = format == Format::psq ? "PSQ" : "JSON";
    record::Parts lost = record::parts_of(tree);
    const auto tells_time_left = [](const record::MainMove& move) { return move.left.has_value(); };
    if (game.timing.left.empty() && std::ranges::any_of(line.moves, tells_time_left)) lost.insert(record::Part::timing);
    record::warn_of_losses(written, format == Format::moves ? record::phrase("a move list") : initials, lost);
    if (line.setup_stones > 0)
        written.warn(
            record::phrase("the setup stones become the first moves, in an order that the file does not give"));
    return written;
}

}  // namespace

record::Reading read_bytes(std::string_view bytes, const record::ReadOptions& options) {
    if (options.encoding && !is_known_encoding(*options.encoding))
        return refused(record::phrase("{text} is no known encoding", {{"text", record::excerpt(*options.encoding)}}));
    std::optional<std::string> unpacked;
    if (is_gzip(bytes) && bytes.size() <= max_file_bytes) {
        unpacked = gunzip(bytes, max_file_bytes);
        if (!unpacked) return refused(record::phrase("its gzip is damaged or cut short"));
    }
    record::Reading reading = read_unpacked(unpacked ? *unpacked : bytes, options);
    return reading.games.empty() ? with_one_message(reading) : std::move(reading);
}

record::Reading read_stream(std::istream& stream, const record::ReadOptions& options) {
    std::string bytes;
    std::string chunk(chunk_bytes, '\0');
    while (stream) {
        stream.read(chunk.data(), std::ssize(chunk));
        const auto count = static_cast<std::size_t>(stream.gcount());
        if (bytes.size() + count > max_file_bytes) return too_large();
        bytes.append(chunk, 0, count);
    }
    if (stream.bad()) return refused(record::phrase("it cannot be read: {cause}", {{"cause", last_system_error()}}));
    return read_bytes(bytes, options);
}

record::Reading read_file(const std::filesystem::path& path, const record::ReadOptions& options) {
    std::error_code has_no_size;
    if (std::filesystem::file_size(path, has_no_size) > max_file_bytes && !has_no_size) return too_large();
    std::ifstream stream(path, std::ios::binary);
    if (!stream) return refused(record::phrase("it cannot be opened: {cause}", {{"cause", last_system_error()}}));
    return read_stream(stream, options);
}

bool holds_several_games(Format format) {
    return format != Format::psq && format != Format::lib;
}

record::Written write(const record::Record& record, Format format) {
    switch (format) {
        case Format::sgf: return record::write_sgf(record);
        case Format::psq: return record::write_psq(record);
        case Format::json: return write_json(record);
        case Format::lib: return write_library(record, record::tree_of(record), "UTF-8");
        case Format::moves: break;
    }
    return record::write_moves(record);
}

record::Written write(const record::Record& record, const record::Tree& tree, Format format,
                      const std::string& encoding) {
    if (format == Format::sgf) return record::write_sgf(record, tree);
    return format == Format::lib ? write_library(record, tree, encoding) : write_main_line(record, tree, format);
}

record::Written write_game(const record::ReadGame& game, Format format, const std::string& encoding) {
    return game.tree ? write(game.record, *game.tree, format, encoding) : write(game.record, format);
}

std::string describe(std::string_view file, const record::Note& note) {
    return located(file, {note.line, note.text}).english();
}

record::Phrase located(std::string_view file, const record::Note& note) {
    const std::string place = record::printable(file) + (note.line > 0 ? ':' + std::to_string(note.line) : "");
    return record::phrase("{place}: {note}", {{"place", place}, {"note", note.phrase}});
}

}  // namespace gomoku::files
