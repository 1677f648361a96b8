#include "server/store/sqlite/log_header.hpp"

#include <array>
#include <fstream>

#include "server/store/sqlite/database.hpp"

// The format: https://www.sqlite.org/fileformat2.html#wal_file_format

namespace gomoku::server {
namespace {

using LogHeader = std::array<char, 32>;

constexpr std::uint32_t little_endian_magic = 0x377F0682;
constexpr std::uint32_t big_endian_magic = 0x377F0683;

std::uint32_t word_at(const LogHeader& header, std::size_t index, bool big_endian = true) {
    std::uint32_t word = 0;
    for (std::size_t byte = 0; byte < 4; ++byte) {
        word = word << 8U | static_cast<unsigned char>(header.at(index * 4 + (big_endian ? byte : 3 - byte)));
    }
    return word;
}

/// The last two words are a checksum of the first six.
bool is_intact(const LogHeader& header) {
    const std::uint32_t magic = word_at(header, 0);
    if (magic != little_endian_magic && magic != big_endian_magic) return false;
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    for (std::size_t index = 0; index < 6; index += 2) {
        first += word_at(header, index, magic == big_endian_magic) + second;
        second += word_at(header, index + 1, magic == big_endian_magic) + first;
    }
    return first == word_at(header, 6) && second == word_at(header, 7);
}

}  // namespace

void check_log_header(const std::filesystem::path& database) {
    std::ifstream log(database.string() + "-wal", std::ios::binary);
    LogHeader header{};
    // The header is synced before any page follows it, so no crash leaves pages behind a bad one.
    const bool holds_pages = log.read(header.data(), header.size()) && log.peek() != EOF;
    if (holds_pages && !is_intact(header)) {
        throw StoreError("its write-ahead log, the -wal file with the newest moves, is damaged");
    }
}

}  // namespace gomoku::server
