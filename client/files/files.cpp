#include "client/files/files.hpp"

#include <cerrno>
#include <fstream>

#include "client/files/encoding.hpp"
#include "client/files/json_games.hpp"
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

record::Reading read_text(std::string_view text, const record::ReadOptions& options) {
    if (looks_like_json(text)) return read_json(text, options);
    if (record::looks_like_psq(text)) return record::read_psq(text, options);
    if (record::looks_like_sgf(text)) return record::read_sgf(text, options);
    return record::read_moves(text, options);
}

}  // namespace

record::Reading read_bytes(std::string_view bytes, const record::ReadOptions& options) {
    if (bytes.size() > max_file_bytes) return too_large();
    const std::optional<Decoded> decoded = decode(bytes);
    if (!decoded) return refused(record::phrase("it is not text, or its UTF-16 is damaged"));
    record::Reading reading = read_text(decoded->text, options);
    if (decoded->guess) reading.warnings.insert(reading.warnings.begin(), *decoded->guess);
    return reading;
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

record::Written write(const record::Record& record, Format format) {
    switch (format) {
        case Format::sgf: return record::write_sgf(record);
        case Format::psq: return record::write_psq(record);
        case Format::json: return write_json(record);
        case Format::moves: break;
    }
    return record::write_moves(record);
}

std::string describe(std::string_view file, const record::Note& note) {
    return located(file, {note.line, note.text}).english();
}

record::Phrase located(std::string_view file, const record::Note& note) {
    const std::string place = record::printable(file) + (note.line > 0 ? ':' + std::to_string(note.line) : "");
    return record::phrase("{place}: {note}", {{"place", place}, {"note", note.phrase}});
}

}  // namespace gomoku::files
