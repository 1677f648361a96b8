#include "common/record/pos.hpp"

#include <algorithm>

#include "common/record/collector.hpp"

namespace gomoku::record {
namespace {

constexpr int pos_board_size = 15;

/// Points count along the rows, from 0 at the top left.
bool is_pos_point(unsigned char byte) {
    return byte < pos_board_size * pos_board_size;
}

}  // namespace

bool looks_like_pos(std::string_view bytes) {
    return bytes.size() > 1 && static_cast<unsigned char>(bytes.front()) == bytes.size() - 1 &&
           std::ranges::all_of(bytes.substr(1), is_pos_point);
}

Reading read_pos(std::string_view bytes, const ReadOptions& options) {
    Collector collector(options);
    collector.collect([&] {
        if (!looks_like_pos(bytes)) throw Unreadable(0, phrase("it is no position of RenLib's"));
        Draft draft;
        draft.record.rules.size = collector.board_size(pos_board_size, 0, 0);
        for (const unsigned char byte : bytes.substr(1)) {
            draft.add_move(Point{byte % pos_board_size, pos_board_size - 1 - byte / pos_board_size}, 0);
        }
        return draft;
    });
    return std::move(collector).finish();
}

}  // namespace gomoku::record
