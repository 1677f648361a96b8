#pragma once

#include "client/desktop/look/name_label.hpp"
#include "proto/room_state.hpp"

namespace gomoku::desktop {

proto::Person person_of(const proto::Occupant& occupant);
Nameplate plate_of(const proto::Person& person);

/// For a list: a long name is cut, and a computer has its level.
Nameplate plate_of(const proto::Seats& seats, Seat seat);

void show_versus(NameLabel& label, const proto::Seats& seats, Seat named_first,
                 const std::optional<PerSeat<std::int64_t>>& rating_changes = std::nullopt);

}  // namespace gomoku::desktop
