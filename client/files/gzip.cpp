#include "client/files/gzip.hpp"

#include <array>

#define ZLIB_CONST
#include <zlib.h>

namespace gomoku::files {

bool is_gzip(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B\x08");
}

std::optional<std::string> gunzip(std::string_view bytes, std::size_t most) {
    constexpr int with_gzip_header = 16;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size())};
    std::string whole;
    std::array<Bytef, 1U << 14U> buffer{};
    int status = inflateInit2(&stream, MAX_WBITS + with_gzip_header);
    while (status == Z_OK && whole.size() <= most) {
        stream.next_out = buffer.data();
        stream.avail_out = buffer.size();
        status = inflate(&stream, Z_NO_FLUSH);
        whole.append(buffer.data(), stream.next_out);
        if (status == Z_STREAM_END && stream.avail_in > 0) status = inflateReset(&stream);  // Files were joined.
    }
    inflateEnd(&stream);
    return status == Z_OK || status == Z_STREAM_END ? std::optional(std::move(whole)) : std::nullopt;
}

}  // namespace gomoku::files
