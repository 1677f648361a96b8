#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "server/core/rooms/rooms.hpp"

namespace gomoku::test {

using RoomStates = std::map<std::string, proto::RoomState>;

/// A room's state, less what a restart is allowed to forget. Accounts, which only those in tournaments have, and
/// ratings change in the store first, so a restart can be ahead in those.
inline proto::RoomState lasting_part(proto::RoomState state) {
    state.seq = 0;
    state.spectators = 0;
    state.until_claim.reset();
    state.may.reset();  // It depends on who is online, and on delays.
    state.barred.clear();
    state.clock.reset();  // The ClockModel knows what a restart may do to it.
    for (const Seat seat : both_seats) {
        auto& occupant = state.seats[seat];
        if (occupant) occupant->online = false;
        if (occupant && state.tournament) occupant = proto::Occupant{.id = occupant->id};
    }
    state.rating_changes.reset();
    return state;
}

/// Knows, without looking at the database, which states of the rooms the disk has had.
class History {
public:
    /// Called after each input, with the rooms' lasting parts.
    void note(RoomStates rooms) {
        for (const auto& [code, state] : rooms) {
            if (!latest_.contains(code) || latest_.at(code) != state) gathered_.push_back(state);
        }
        latest_ = std::move(rooms);
    }

    void note_commit() {
        in_batch_ = std::exchange(gathered_, {});
        after_batch_ = latest_;
    }

    void note_write() {
        for (proto::RoomState& state : std::exchange(in_batch_, {}))
            ever_stored_[state.code].push_back(std::move(state));
        on_disk_ = after_batch_;
    }

    void note_crash() {
        gathered_.clear();
        in_batch_.clear();
        latest_ = on_disk_;
    }

    const RoomStates& on_disk() const { return on_disk_; }

    bool was_stored(const proto::RoomState& state) const {
        const auto states = ever_stored_.find(state.code);
        return states != ever_stored_.end() && std::ranges::count(states->second, lasting_part(state)) > 0;
    }

private:
    RoomStates latest_;
    std::vector<proto::RoomState> gathered_;
    std::vector<proto::RoomState> in_batch_;
    RoomStates after_batch_;
    RoomStates on_disk_;
    std::map<std::string, std::vector<proto::RoomState>> ever_stored_;
};

}  // namespace gomoku::test
