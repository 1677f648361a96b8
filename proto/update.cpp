#include "proto/update.hpp"

#include <algorithm>

namespace gomoku::proto {

Update diff(const RoomState& before, const RoomState& after) {
    Update update{.seq = after.seq};
    const auto note_change = [](const char*, auto& change, const auto& old_value, const auto& new_value) {
        if (old_value != new_value) change.emplace(new_value);
    };
    for_each_field(note_change, update, before, after);

    const auto [first_cut, first_added] = std::ranges::mismatch(before.moves, after.moves);
    if (first_cut != before.moves.end()) update.keep = first_cut - before.moves.begin();
    update.add.assign(first_added, after.moves.end());
    return update;
}

bool apply_update(const Update& update, RoomState& state) {
    const std::size_t keep = update.keep.value_or(state.moves.size());
    if (update.seq - 1 != state.seq || keep > state.moves.size()) return false;

    state.seq = update.seq;
    state.moves.resize(keep);
    state.moves.insert(state.moves.end(), update.add.begin(), update.add.end());
    const auto take_change = [](const char*, auto& value, const auto& change) {
        if (change) value = *change;
    };
    for_each_field(take_change, state, update);
    return true;
}

}  // namespace gomoku::proto
