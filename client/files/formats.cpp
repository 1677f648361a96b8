#include "client/files/formats.hpp"

#include <array>

#include "client/files/json_games.hpp"
#include "client/files/libraries.hpp"
#include "client/files/rif.hpp"
#include "common/record/bdt.hpp"
#include "common/record/c5.hpp"
#include "common/record/move_list.hpp"
#include "common/record/offsets.hpp"
#include "common/record/playok.hpp"
#include "common/record/pos.hpp"
#include "common/record/psq.hpp"
#include "common/record/renlib.hpp"
#include "common/record/sgf.hpp"

namespace gomoku::files {

std::span<const FormatReader> format_readers() {
    using enum FormatReader::Kind;
    static constexpr auto readers = std::to_array<FormatReader>({
        {"lib", binary, record::looks_like_renlib, read_library},
        {"c5", text, record::looks_like_c5, record::read_c5},
        {"json", text, looks_like_json, read_json},
        {"rif", text, looks_like_rif, read_rif},
        {"psq", text, record::looks_like_psq, record::read_psq},
        {"sgf", text, record::looks_like_sgf, record::read_sgf},
        {"playok", text, record::looks_like_playok, record::read_playok},
        {"bdt", text, record::looks_like_bdt, record::read_bdt},
        {"offsets", text, record::looks_like_offsets, record::read_offsets},
        {"moves", text, [](std::string_view) { return true; }, record::read_moves},
        {"pos", bare_binary, record::looks_like_pos, record::read_pos},
        {"lib", bare_binary, record::looks_like_old_renlib, read_library},
    });
    return readers;
}

}  // namespace gomoku::files
