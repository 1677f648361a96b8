#include "client/desktop/people/nameplates.hpp"

#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {

proto::Person person_of(const proto::Occupant& occupant) {
    return {occupant.id, occupant.name, occupant.kind, occupant.has_account};
}

Nameplate plate_of(const proto::Person& person) {
    return {.name = QString::fromStdString(person.name),
            .has_account = person.has_account,
            .is_engine = person.kind == proto::PlayerKind::bot};
}

Nameplate plate_of(const proto::Seats& seats, Seat seat) {
    const proto::Occupant occupant = seats[seat].value_or(proto::Occupant{});
    Nameplate plate = plate_of(person_of(occupant));
    plate.name = Wording::listed_name(seats, seat);
    if (occupant.rating) plate.rating = QString::number(*occupant.rating) + (occupant.is_provisional ? "?" : "");
    return plate;
}

void show_versus(NameLabel& label, const proto::Seats& seats, Seat named_first,
                 const std::optional<PerSeat<std::int64_t>>& rating_changes) {
    std::vector<Nameplate> plates;
    for (const Seat seat : {named_first, other(named_first)}) {
        plates.push_back(plate_of(seats, seat));
        if (rating_changes) plates.back().rating_change = (*rating_changes)[seat];
    }
    label.show_sentence(t("{one} vs {other}", {{"one", NameLabel::blank(0)}, {"other", NameLabel::blank(1)}}), plates);
}

}  // namespace gomoku::desktop
