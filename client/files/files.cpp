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

record::Reading refused(std::string cause) {
    return {.errors = {{0, std::move(cause)}}};
}

record::Reading too_large() {
    return refused("the file is over the limit of " + std::to_string(max_file_bytes >> 20U) + " MiB");
}

record::Reading refused_by_system(const std::string& what) {
    return refused(what + ": " + std::generic_category().message(errno));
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
    if (!decoded) return refused("it is not text, or its UTF-16 is damaged");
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
    return stream.bad() ? refused_by_system("it cannot be read") : read_bytes(bytes, options);
}

record::Reading read_file(const std::filesystem::path& path, const record::ReadOptions& options) {
    std::error_code has_no_size;
    if (std::filesystem::file_size(path, has_no_size) > max_file_bytes && !has_no_size) return too_large();
    std::ifstream stream(path, std::ios::binary);
    return stream ? read_stream(stream, options) : refused_by_system("it cannot be opened");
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
    return record::printable(file) + (note.line > 0 ? ':' + std::to_string(note.line) : "") + ": " + note.text;
}

}  // namespace gomoku::files
