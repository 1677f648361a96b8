#pragma once

#include "proto/room_state.hpp"

namespace gomoku::proto {

/// Calls `visit(key, object.field...)` for each field that an update replaces whole; the objects are RoomStates and
/// Updates. Diff, apply and the codec all go by this one list.
void for_each_field(auto visit, auto&... objects) {
    visit("status", objects.status...);
    visit("game", objects.game...);
    visit("seats", objects.seats...);
    visit("host", objects.host...);
    visit("black", objects.black...);
    visit("score", objects.score...);
    visit("spectators", objects.spectators...);
    visit("opening_stones", objects.opening_stones...);
    visit("turn", objects.turn...);
    visit("fifths", objects.fifths...);
    visit("offer", objects.offer...);
    visit("paused", objects.paused...);
    visit("abortable", objects.abortable...);
    visit("clock", objects.clock...);
    visit("claim_ms", objects.until_claim...);
    visit("result", objects.result...);
    visit("may", objects.may...);
    visit("barred", objects.barred...);
    visit("invited", objects.invited...);
    visit("rating_changes", objects.rating_changes...);
}

/// True for those of these fields that came after the first release.
constexpr bool older_servers_lack(std::string_view key) {
    return key == "abortable" || key == "may" || key == "barred" || key == "invited" || key == "rating_changes";
}

/// A field's new value, or nothing if it is unchanged.
template <typename T>
using Changed = std::optional<T>;

/// The step from one RoomState to the next.
struct Update {
    std::int64_t seq = 0;
    Open<Event> event;
    std::optional<Seat> by;

    std::optional<std::size_t> keep;  ///< First cut the move list to this length,
    std::vector<Move> add;            ///< then append these.

    Changed<Status> status;
    Changed<std::optional<std::string>> game;
    Changed<Seats> seats;
    Changed<Seat> host;
    Changed<Seat> black;
    Changed<PerSeat<double>> score;
    Changed<int> spectators;
    Changed<int> opening_stones;
    Changed<std::optional<TurnState>> turn;
    Changed<std::optional<Fifths>> fifths;
    Changed<std::optional<OfferState>> offer;
    Changed<bool> paused;
    Changed<bool> abortable;
    Changed<std::optional<ClockFace>> clock;
    Changed<std::optional<Duration>> until_claim;
    Changed<std::optional<ResultState>> result;
    Changed<std::optional<PerSeat<Permissions>>> may;
    Changed<std::vector<std::string>> barred;
    Changed<std::optional<Person>> invited;
    Changed<std::optional<PerSeat<std::int64_t>>> rating_changes;

    bool operator==(const Update&) const = default;

    static constexpr std::string_view type = "update";
    static void fields(auto& wire, auto& self) {
        wire.required("seq", self.seq, must_be::not_negative);
        wire.required("event", self.event);
        wire.defaulted("by", self.by);
        wire.optional("keep", self.keep);
        wire.optional("add", self.add);
        for_each_field([&wire](const char* key, auto& change) { wire.changed(key, change); }, self);
    }
};

/// The update that leads from one state to the other. The caller fills in `event` and `by`.
Update diff(const RoomState& before, const RoomState& after);

/// False, with the state unchanged, if the update is not the one that follows this state.
[[nodiscard]] bool apply_update(const Update& update, RoomState& state);

}  // namespace gomoku::proto
