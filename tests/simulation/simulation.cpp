#include "tests/simulation/simulation.hpp"

#include "tests/simulation/permissions.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;

constexpr int steps_per_run = 2000;
constexpr std::size_t codes_remembered = 3;
constexpr std::array<Duration, 5> lags{0ms, 0ms, 40ms, 300ms, 2s};

/// No player expires during the run, so that any bad_token is a token lost.
constexpr Duration player_life = days(3650);

/// Tight enough that each quota is met now and then.
constexpr server::Limits limits{.unplayed_player_life = player_life,
                                .seats_per_player = 6,
                                .requests_per_second = 20,
                                .request_burst = 20,
                                .new_players_per_hour = 4,
                                .new_rooms_per_hour = 12,
                                .new_games_per_hour = 15,
                                .failed_joins_per_hour = 10,
                                .chat_lines_per_minute = 1};

/// The code that was counted in between, if any.
std::optional<proto::ErrorCode> new_refusal(const auto& before, const auto& after) {
    for (const auto& [code, times] : after) {
        if (!before.contains(code) || before.at(code) != times) return code;
    }
    return std::nullopt;
}

}  // namespace

Simulation::Simulation(std::uint64_t seed, Tally& tally)
    : dice_(seed),
      tally_(tally),
      host_(
          {.limits = limits},
          [this](server::ConnectionId connection, const std::string& text) { on_message(connection, text); }, seed) {}

void Simulation::run() {
    for (; steps_taken_ < steps_per_run; ++steps_taken_) step();
    let_everything_end();
    check_archive();
}

void Simulation::step() {
    const std::size_t roll = dice_.below(100);
    if (roll < 60) {
        attend_to(people_.at(dice_.below(people_.size())));
    } else if (roll < 84) {
        work_the_disk();
    } else if (roll < 95) {
        work_on_a_job();
    } else if (roll < 96 && dice_.one_in(20)) {
        open_a_room_for_others();
    } else if (roll < 96 && dice_.one_in(4)) {
        freeze();
    } else {
        pass_time();
    }
    after_input();
    host_.advance({});  // An input can make a deadline due at once.
    after_input();
    if (host_.hub().realm().journal.is_idle()) check_views();
}

void Simulation::attend_to(Person& person) {
    if (!person.connection) {
        person.connect(host_.connect("home"));
    } else if (person.owes_pong && !person.cut_off && !dice_.one_in(4)) {
        answer_ping(person);
    } else if (person.cut_off || std::ranges::count(host_.expelled, *person.connection) > 0) {
        if (dice_.one_in(4)) disconnect(person);
    } else {
        const bool is_patient = person.is_waiting_for_a_password() || (!person.awaited.empty() && !dice_.one_in(6));
        if (!is_patient) person.act(dice_, codes_);
        if (!person.in_transit.empty() && !dice_.one_in(6)) deliver_request(person);
    }
}

void Simulation::answer_ping(Person& person) {
    const Duration round_trip = lags.at(&person - people_.data());
    person.owes_pong = false;
    if (const auto [clock, seat] = clock_of(person); clock != nullptr) clock->note_pong(seat, round_trip);
    host_.hub().note_lag(person.connection.value(), round_trip, host_.now());
}

void Simulation::deliver_request(Person& person) {
    const server::Realm& realm = host_.hub().realm();
    const auto observe = [&] {
        server::Census census = host_.hub().census();
        census.timers = 0;  // A wrong guess is counted, for a time.
        return std::tuple(states(), realm.journal.is_idle(), census);
    };
    const auto before = observe();
    const auto refusals = realm.stats.refusals;
    const std::string text = std::move(person.in_transit.front());
    person.in_transit.pop_front();
    const server::Room* room = realm.rooms.followed_by(person.connection.value());
    const auto is_offered =
        room != nullptr && person.player ? find_in_may(text, *person.player, room->state()) : std::nullopt;

    host_.receive(person.connection.value(), text);
    const auto refusal = new_refusal(refusals, realm.stats.refusals);
    if (is_offered && !is_beyond_the_state(refusal)) {
        require(*is_offered == !refusal, "a seat may do just what the state says");
        ++tally_["permissions tried"];
    }
    if (!refusal) return;
    require(observe() == before, "a refusal changes nothing");
    ++tally_[refusal == proto::ErrorCode::rate_limited ? "refusals by a quota" : "other refusals"];
}

void Simulation::disconnect(Person& person) {
    const server::ConnectionId connection = person.connection.value();
    person = Person{.token = person.token};
    host_.disconnect(connection);
}

void Simulation::work_the_disk() {
    if (!host_.pending_commit()) {
        if (host_.hub().realm().journal.is_stalled()) host_.advance(server::Hub::commit_retry_time);
        return;
    }
    const bool goes_wrong = dice_.one_in(40);
    if (!goes_wrong || dice_.one_in(2)) write();  // What goes wrong may do so before or after the write.
    if (goes_wrong && dice_.one_in(3)) {
        crash();
        return;
    }
    if (goes_wrong) ++tally_["failed commits"];
    if (!goes_wrong && host_.hub().is_halted()) {
        for (auto& [code, clock] : clocks_) clock.recover(/*from_freeze=*/false);
    }
    host_.report_commit(!goes_wrong);
}

/// In any order, and a result may be outdated by the time that it is reported.
void Simulation::work_on_a_job() {
    if (host_.pending_jobs().empty()) return;
    const std::size_t index = dice_.below(host_.pending_jobs().size());
    const FakeHost::PendingJob& pending = host_.pending_jobs()[index];
    const bool is_search = pending.job.lane == server::Lane::searching;
    if (!pending.result.has_value() && (is_search || !dice_.one_in(20))) {
        host_.work_on_job(index);
        if (dice_.one_in(3)) return;
    }
    if (!pending.result.has_value()) ++tally_["failed jobs"];
    ++tally_[is_search ? "thoughts of the computer" : "other jobs"];
    host_.report_job(index);
}

void Simulation::open_a_room_for_others() {
    const Person& first = people_.at(dice_.below(people_.size()));
    const Person& second = people_.at(dice_.below(people_.size()));
    if (!first.player || !second.player || &first == &second) return;
    const auto stored = [this](const Person& person) {
        return host_.store().find_player(server::parse_player_id(*person.player).value()).value().player;
    };
    const server::RoomPlan plan{.settings = {.size = 5},
                                .players = {stored(first), stored(second)},
                                .policy = {dice_.one_in(2), dice_.one_in(2), dice_.one_in(2), dice_.one_in(2)}};
    codes_.push_back(host_.hub().open_room(plan, host_.now()));
    ++tally_["rooms opened for others"];
}

void Simulation::freeze() {
    for (auto& [code, clock] : clocks_) clock.recover(/*from_freeze=*/true);
    host_.hub().recover_from_freeze(host_.now());
    ++tally_["freezes"];
}

void Simulation::write() {
    host_.write_pending_commit();
    history_.note_write();
    clocks_on_disk_ = clocks_in_commit_;
}

void Simulation::crash() {
    for (Person& person : people_) person = Person{.token = person.token};
    history_.note_crash();
    host_.crash(Duration(dice_.below(1'000'000'000)));
    require(lasting_states() == history_.on_disk(), "a restart brings back all that was stored");
    clocks_ = clocks_on_disk_;
    for (auto& [code, clock] : clocks_) clock.restart(host_.hub().realm().rooms.find(code)->state());
    ++tally_["crashes"];
}

void Simulation::pass_time() {
    const Duration time =
        dice_.one_in(40) ? Duration(days(4)) : std::array<Duration, 3>{600ms, 5s, 70s}.at(dice_.below(3));
    Duration counted = host_.hub().is_halted() ? 0s : time;
    if (host_.pending_commit()) counted = std::min(counted, std::exchange(patience_, 0s));  // Each time is longer.
    for (auto& [code, clock] : clocks_) clock.elapse(counted);
    host_.advance(time);
}

void Simulation::finish_work() {
    host_.run_commits();
    while (host_.run_query() || host_.run_calculation()) host_.run_commits();
}

void Simulation::let_everything_end() {
    for (Person& person : people_) {
        if (person.connection) disconnect(person);
    }
    // A halt ends, games are abandoned, their rooms expire, and then the players who never played.
    for (const Duration time :
         {Duration(1s), Duration(days(7)), Duration(days(7)), player_life, player_life, player_life}) {
        finish_work();
        host_.advance(time);
        finish_work();
    }
    const server::Census census = host_.hub().census();
    require(census.rooms == 0, "time alone ends every game and room");
    require(census.connections == 0 && census.timers == 0, "nothing is left ticking");
    require(census.players == 0, "memory holds only those who are connected or seated");
    require(host_.store().list_unplayed_players(1).empty(), "those who never played are forgotten");
    require(host_.database().query_integer("SELECT (SELECT count(*) FROM rooms) + (SELECT count(*) FROM journal)") == 0,
            "nothing of a closed room stays on the disk");
}

void Simulation::on_message(server::ConnectionId connection, const std::string& text) {
    auto* const person = std::ranges::find(people_, connection, &Person::connection);
    if (person == people_.end() || person->cut_off) return;
    if (dice_.one_in(300)) {
        person->cut_off = true;
        ++tally_["dropped links"];
        return;
    }
    const auto message = std::get<proto::Message>(proto::decode_message(text));
    person->hear(message);
    if (const auto* closed = std::get_if<proto::Closed>(&message)) {
        require(!history_.on_disk().contains(closed->room), "no room is said to have closed before that is stored");
    }
    if (!person->view || std::holds_alternative<proto::Reply>(message)) return;

    const proto::RoomState& room = person->view->state;
    // The computer's answer to an offer is stored with it, so the disk never has the state between the two.
    const bool awaits_computer = room.offer && room.seats.second && room.seats.second->level;
    require(awaits_computer || history_.was_stored(room), "nothing is shown before it is stored");
    if (room.result) endings_seen_[room.game.value()] = room;
    if (std::ranges::count(codes_, room.code) == 0) codes_.push_back(room.code);
    if (codes_.size() > codes_remembered) codes_.pop_front();
}

void Simulation::after_input() {
    history_.note(lasting_states(), host_.pending_commit());
    check_clocks();
    for (const server::ConnectionId connection : std::exchange(host_.pinged, {})) {
        Person& person = *std::ranges::find(people_, connection, &Person::connection);
        person.owes_pong = true;
        if (const auto [clock, seat] = clock_of(person); clock != nullptr) clock->note_ping(seat);
    }
    if (host_.pending_commit() && std::exchange(commit_, host_.pending_commit()) != host_.pending_commit()) {
        clocks_in_commit_ = clocks_;
        patience_ = 100ms;
    }
}

void Simulation::check_clocks() {
    const auto& rooms = host_.hub().realm().rooms.by_code();
    std::erase_if(clocks_, [&](const auto& clock) { return !rooms.contains(clock.first); });
    for (const auto& [code, room] : rooms) {
        if (room.state().settings.clock) clocks_[code].observe(room.state());
    }
}

std::pair<ClockModel*, Seat> Simulation::clock_of(const Person& person) {
    const server::Room* room = host_.hub().realm().rooms.followed_by(person.connection.value());
    if (room == nullptr || !room->state().settings.clock) return {};
    const auto seat = room->table().seat_of(server::parse_player_id(person.player.value()).value());
    return seat ? std::pair(&clocks_.at(room->code()), *seat) : std::pair<ClockModel*, Seat>();
}

void Simulation::check_views() {
    const server::Rooms& rooms = host_.hub().realm().rooms;
    for (const Person& person : people_) {
        if (!person.view || person.cut_off) continue;
        const server::Room* room = rooms.find(person.view->state.code);
        require(room != nullptr, "followers hear when a room closes");
        proto::RoomState view = person.view->state;
        if (view.until_claim && room->state().until_claim) view.until_claim = room->state().until_claim;  // It runs on.
        if (view.clock && view.clock->running) view.clock = room->state().clock;
        require(view == room->state(), "every view equals the server's");
        for (const Seat seat : both_seats) {
            require((person.view->you == seat) == (view.seats[seat] && view.seats[seat]->id == person.player),
                    "everyone knows their seat");
        }
    }
}

void Simulation::check_archive() {
    host_.store().for_each_game([this](const proto::ArchivedGame& game) {
        ++tally_["games"];
        ++tally_["games opened by " + std::string(game.settings.opening.word())];
        ++tally_["games ended by " + std::string(game.result.value().reason.word())];
        for (const proto::Participant& player : {game.black, game.white}) {
            const bool must_be_kept = !game.moves.empty() && !player.level;
            require(!must_be_kept || host_.store().find_player(server::parse_player_id(player.id).value()),
                    "nobody who has played is forgotten");
        }
    });
    for (const auto& [id, seen] : endings_seen_) {
        const auto game = host_.store().find_game(id);
        require(game.has_value(), "every game that was seen to end is archived");
        require(game->moves == seen.moves && game->result == seen.result,
                "the archive has a game as it was seen to end");
    }
}

RoomStates Simulation::states() {
    RoomStates all;
    for (const auto& [code, room] : host_.hub().realm().rooms.by_code()) all.emplace(code, room.state());
    return all;
}

RoomStates Simulation::lasting_states() {
    RoomStates all = states();
    for (auto& [code, state] : all) state = lasting_part(std::move(state));
    return all;
}

}  // namespace gomoku::test
