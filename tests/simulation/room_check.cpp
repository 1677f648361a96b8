// What holds for every room: it is stored before it is shown, shown as it is, and ends.

#include "tests/simulation/check.hpp"
#include "tests/simulation/history.hpp"
#include "tests/simulation/permissions.hpp"

namespace gomoku::test {
namespace {

/// A view's times run on between updates.
bool shows(proto::RoomState view, const proto::RoomState& state) {
    if (view.until_claim && state.until_claim) view.until_claim = state.until_claim;
    if (view.clock && view.clock->running) view.clock = state.clock;
    return view == state;
}

class RoomCheck final : public Check {
public:
    explicit RoomCheck(Stage& stage) : stage_(stage) {}

    void before_serving(const Person* sender, const proto::Request* request) override {
        is_offered_.reset();
        before_.reset();
        if (sender == nullptr) return;
        const std::string* event = tournament_of(*request);
        if (event == nullptr || !stage_.is_overdue_arena(*event)) before_ = observe();
        const server::Room* room = stage_.realm().rooms.followed_by(sender->connection.value());
        if (room != nullptr && sender->player) is_offered_ = find_in_may(*request, *sender->player, room->state());
    }

    void after_serving(std::optional<proto::ErrorCode> refusal) override {
        if (is_offered_ && !is_beyond_the_state(refusal)) {
            require(*is_offered_ == !refusal, "a seat may do just what the state says");
            ++stage_.tally["permissions tried"];
        }
        if (!refusal || !before_) return;
        require(observe() == before_, "a refusal changes nothing");
        ++stage_.tally[refusal == proto::ErrorCode::rate_limited ? "refusals by a quota" : "other refusals"];
    }

    void on_message(const Person& person, const proto::Message& message) override {
        if (const auto* closed = std::get_if<proto::Closed>(&message))
            require(!history_.on_disk().contains(closed->room), "no room is said to have closed before that is stored");
        if (!std::holds_alternative<proto::Snapshot>(message) && !std::holds_alternative<proto::Update>(message))
            return;

        const proto::RoomState& room = person.view.value().state;
        // The computer's answer to an offer is stored with it, so the disk never has the state between the two.
        const bool awaits_computer = room.offer && room.seats.second && room.seats.second->level;
        // Such a view mixes the past with the present, and has a check of its own.
        const bool may_lag = is_delayed(room) && room.status == Status::playing && !person.view->you;
        require(awaits_computer || may_lag || history_.was_stored(room), "nothing is shown before it is stored");
        if (room.result) endings_seen_[room.game.value()] = room;
    }

    void after_input() override { history_.note(lasting_states()); }
    void on_commit() override { history_.note_commit(); }
    void on_write() override { history_.note_write(); }

    void after_restart() override {
        history_.note_crash();
        require(lasting_states() == history_.on_disk(), "a restart brings back all that was stored");
    }

    void at_rest() override {
        for (const Person& person : stage_.people) {
            if (person.view && !person.cut_off) check_view(person, *person.view);
        }
    }

    void at_end() override {
        FakeHost& host = stage_.host;
        const server::Census census = host.hub().census();
        require(census.rooms == 0, "time alone ends every game and room");
        require(census.connections == 0 && census.timers == stage_.realm().tournaments.size(),
                "nothing is left ticking, but for events that wait for their arbiter");
        require(census.players == 0, "memory holds only those who are connected or seated");
        require(host.store().list_unplayed_players(1).empty(), "those who never played are forgotten");
        require(
            host.database().query_integer("SELECT (SELECT count(*) FROM rooms) + (SELECT count(*) FROM journal)") == 0,
            "nothing of a closed room stays on the disk");
        check_archive();
    }

private:
    using Observation = std::tuple<RoomStates, bool, server::Census>;

    void check_view(const Person& person, const proto::Snapshot& view) {
        const server::Room* room = stage_.realm().rooms.find(view.state.code);
        require(room != nullptr, "followers hear when a room closes");
        require(shows(view.state, room->state()) ||
                    (!view.you && shows(view.state, room->broadcast().shown_to_spectators())),
                "every view equals the server's");
        for (const Seat seat : both_seats) {
            const auto& occupant = view.state.seats[seat];
            require((view.you == seat) == (occupant && occupant->id == person.player), "everyone knows their seat");
        }
    }

    void check_archive() {
        server::Store& store = stage_.host.store();
        store.for_each_game([&](const proto::ArchivedGame& game) {
            ++stage_.tally["games"];
            ++stage_.tally["games opened by " + std::string(game.settings.opening.word())];
            ++stage_.tally["games ended by " + std::string(game.result.value().reason.word())];
            for (const proto::Participant& player : {game.black, game.white}) {
                const bool must_be_kept = !game.moves.empty() && !player.level;
                require(!must_be_kept || store.find_player(server::parse_player_id(player.id).value()),
                        "nobody who has played is forgotten");
            }
        });
        for (auto [id, seen] : endings_seen_) {
            const auto game = store.find_game(id);
            require(game.has_value(), "every game that was seen to end is archived");
            if (seen.result->cause == Cause::annulled) seen.result->reason = Reason::aborted;
            require(game->moves == seen.moves && game->result == seen.result,
                    "the archive has a game as it was seen to end");
        }
    }

    Observation observe() {
        server::Census census = stage_.host.hub().census();
        census.timers = 0;  // A wrong guess is counted, for a time.
        RoomStates states;
        for (const auto& [code, room] : stage_.realm().rooms.by_code()) states.emplace(code, room.state());
        return {std::move(states), stage_.realm().journal.is_idle(), census};
    }

    RoomStates lasting_states() {
        RoomStates states;
        for (const auto& [code, room] : stage_.realm().rooms.by_code())
            states.emplace(code, lasting_part(room.state()));
        return states;
    }

    Stage& stage_;
    History history_;
    std::map<std::string, proto::RoomState> endings_seen_;
    std::optional<Observation> before_;
    std::optional<bool> is_offered_;
};

}  // namespace

std::unique_ptr<Check> check_rooms(Stage& stage) {
    return std::make_unique<RoomCheck>(stage);
}

}  // namespace gomoku::test
