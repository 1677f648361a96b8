// Boards and rooms go together, nobody forfeits unfairly, and the clock alone can run an event.

#include "tests/simulation/tournaments/parts.hpp"

namespace gomoku::test {
namespace {

using server::Tournament;

constexpr Duration grace = std::chrono::minutes(1);

/// A tournament's room.
struct Sitting {
    Instant wait_began;  ///< At the start, or when it was last resumed.
    Instant opened;
    PerSeat<bool> has_come;  ///< Whoever was shown the game from their seat.
    bool is_paused = false;
    bool has_ended = false;
};

/// Whether no word is needed for it to come to its end.
bool runs_by_itself(const proto::TournamentHeading& heading) {
    const proto::TournamentPlan& plan = heading.plan;
    const bool will_start = heading.started || !plan.starts.empty();
    const bool will_go_on = plan.break_time || plan.system == tournament::System::arena;
    return plan.is_online && will_start && will_go_on && !heading.is_paused;
}

class BoardCheck final : public Check {
public:
    BoardCheck(Stage& stage, const Chronicle& chronicle) : stage_(stage), events_(chronicle.events()) {}

    void on_message(const Person& person, const proto::Message& message) override {
        const auto* view = std::get_if<proto::Snapshot>(&message);
        if (view != nullptr && view->state.tournament && view->you && view->state.status == Status::playing)
            sittings_.at(person.view->state.code).has_come[*view->you] = true;
    }

    void after_input() override {
        std::set<std::string> rooms_of_boards;
        for (const auto& [id, annals] : events_) {
            if (!annals.is_deleted && annals.latest().heading.plan.is_online) find_rooms(annals, rooms_of_boards);
        }
        for (const auto& [code, room] : stage_.realm().rooms.by_code()) {
            const proto::RoomState& state = room.state();
            require((state.status == Status::playing) == rooms_of_boards.contains(code),
                    "no game goes on without its board");
            follow(state);
        }
    }

    /// The last resumption may be lost.
    void after_restart() override {
        restarted_ = stage_.service_time;
        for (auto& [code, sitting] : sittings_) {
            sitting.wait_began = sitting.opened;
            const server::Room* room = stage_.realm().rooms.find(code);
            if (room == nullptr) continue;
            sitting.is_paused = room->state().paused;
            if (room->state().status == Status::playing) sitting.has_ended = false;
        }
    }

    void at_end() override {
        for (const auto& [id, annals] : events_) {
            if (annals.is_deleted) continue;
            const proto::TournamentHeading& heading = annals.latest().heading;
            const bool is_finished = heading.status == tournament::Status::finished;
            require(!is_finished || !annals.is_in_memory, "a finished event leaves memory");
            require(is_finished || heading.stuck || !runs_by_itself(heading),
                    "an event that runs by the clock finishes, or says why not");
            if (heading.stuck) ++stage_.tally["events that were stuck"];
            if (is_finished) count(annals.latest());
        }
    }

private:
    void find_rooms(const Annals& annals, std::set<std::string>& codes) {
        const Tournament& event = annals.latest();
        for (std::size_t round = 0; round < event.rounds.size(); ++round) {
            for (const proto::PairedGame& game : event.rounds[round].games) {
                if (game.result) continue;
                const server::Room* room = stage_.realm().rooms.find(game.room.value());
                require(room != nullptr && codes.insert(room->code()).second && annals.is_in_memory,
                        "each board without a result has a room of its own, and its event is in memory");
                const proto::RoomState& state = room->state();
                const proto::TournamentRoom& label = state.tournament.value();
                require(state.game == game.game && label.id == event.heading.id && label.board == game.board &&
                            std::cmp_equal(label.round, round + 1),
                        "a room knows its board");
                require(state.seats.first.value().id == find_entrant(event, game.opener)->player &&
                            state.seats.second.value().id == find_entrant(event, game.other)->player,
                        "a board's two players hold its room's seats");
            }
        }
    }

    void follow(const proto::RoomState& room) {
        const Instant now = stage_.service_time;
        Sitting& sitting = sittings_.try_emplace(room.code, Sitting{now, now}).first->second;
        if (std::exchange(sitting.is_paused, room.paused) && !room.paused && !room.result) sitting.wait_began = now;
        if (!room.result || std::exchange(sitting.has_ended, true)) return;
        const proto::ResultState& result = *room.result;
        const bool has_no_show =
            result.cause == Cause::no_show || (result.cause == Cause::annulled && result.reason == Reason::abandoned);
        if (has_no_show) check_no_show(room, sitting);
    }

    void check_no_show(const proto::RoomState& room, const Sitting& sitting) {
        const Instant now = stage_.service_time;
        const proto::ResultState& result = room.result.value();
        for (const Seat seat : both_seats) {
            const bool has_won = result.winner && seat_of(*result.winner, room.black) == seat;
            require(has_won || !sitting.has_come[seat], "nobody who came is a no-show");
        }
        Instant due = sitting.wait_began + room.tournament.value().no_show;
        if (result.reason == Reason::time) {
            const TimeControl& clock = room.settings.clock.value();
            due = sitting.opened + std::min(clock.initial, clock.per_turn.value_or(clock.initial));
        }
        require(now >= due, "nobody is a no-show before the wait has passed in service");
        const bool spans_a_restart = restarted_ && sitting.opened <= *restarted_;
        require(!spans_a_restart || now >= *restarted_ + grace, "nobody is a no-show just after a restart");
        ++stage_.tally[result.winner ? "no-shows of one" : "no-shows of both"];
        if (spans_a_restart) ++stage_.tally["no-shows after a restart"];
    }

    void count(const Tournament& event) {
        const proto::TournamentPlan& plan = event.heading.plan;
        const std::string finished = "finished " + std::string(name_of(plan.system));
        ++stage_.tally[finished + (plan.is_online ? " online" : " on real boards")];
        if (runs_by_itself(event.heading) && !plan.starts.empty()) ++stage_.tally[finished + " by the clock"];
    }

    Stage& stage_;
    const std::map<std::string, Annals>& events_;
    std::map<std::string, Sitting> sittings_;  ///< By room.
    std::optional<Instant> restarted_;
};

}  // namespace

std::unique_ptr<Check> check_boards(Stage& stage, const Chronicle& chronicle) {
    return std::make_unique<BoardCheck>(stage, chronicle);
}

}  // namespace gomoku::test
