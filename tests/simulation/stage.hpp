#pragma once

#include "tests/simulation/person.hpp"
#include "tests/support/fake_host.hpp"

namespace gomoku::test {

/// How often each thing happened, such as "crashes" or "games ended by five".
using Tally = std::map<std::string, long>;

/// What a simulation, its script and its checks share.
struct Stage {
    Dice dice;
    Tally& tally;
    std::vector<Person> people;
    FakeHost host;
    Instant service_time;  ///< Counted from outside, by the manual's rules.

    const server::Realm& realm() { return host.hub().realm(); }
    Person& anybody() { return people.at(dice.below(people.size())); }

    /// Such an event closes at its next pulse, or else after any request to it, even one that is refused.
    bool is_overdue_arena(const std::string& id) {
        const server::Scorebook* book = realm().tournaments.find(id);
        if (book == nullptr || !is_arena(book->event()) || book->heading().is_closed) return false;
        const proto::TournamentHeading& heading = book->heading();
        return heading.started && *heading.started + heading.plan.duration <= host.hub().today();
    }
};

inline bool is_delayed(const proto::RoomState& room) {
    return room.settings.spectator_delay > Duration::zero();
}

}  // namespace gomoku::test
