#include "tests/simulation/simulation.hpp"

#include <nlohmann/json.hpp>

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;

constexpr int steps_per_run = 2000;
constexpr std::size_t codes_remembered = 3;
constexpr std::array<Duration, 5> lags{0ms, 0ms, 40ms, 300ms, 2s};

/// No player expires during the run, so that any bad_token is a token lost.
constexpr Duration player_life = days(3650);

long count_refusals(const server::Stats& stats) {
    long count = 0;
    for (const auto& [code, times] : stats.refusals) count += static_cast<long>(times);
    return count;
}

}  // namespace

Simulation::Simulation(std::uint64_t seed, Tally& tally)
    : dice_(seed),
      tally_(tally),
      host_(
          {.limits = {.unplayed_player_life = player_life, .rate_limited = false}},
          [this](server::ConnectionId connection, const std::string& text) { on_message(connection, text); }, seed) {}

void Simulation::run() {
    for (; steps_taken_ < steps_per_run; ++steps_taken_) step();
    let_everything_end();
    check_archive();
}

void Simulation::step() {
    const std::size_t roll = dice_.below(100);
    if (roll < 62) {
        attend_to(people_.at(dice_.below(people_.size())));
    } else if (roll < 87) {
        work_the_disk();
    } else if (roll < 92) {
        if (host_.run_search()) ++tally_["thoughts of the computer"];
    } else if (roll < 95) {
        host_.run_job();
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
    const auto observe = [&] { return std::tuple(states(), realm.journal.is_idle(), host_.hub().census()); };
    const auto before = observe();
    const long refusals = count_refusals(realm.stats);

    host_.receive(person.connection.value(), person.in_transit.front());
    person.in_transit.pop_front();
    if (count_refusals(realm.stats) == refusals) return;
    require(observe() == before, "a refusal changes nothing");
    ++tally_["refusals"];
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

void Simulation::let_everything_end() {
    for (Person& person : people_) {
        if (person.connection) disconnect(person);
    }
    // A halt ends, games are abandoned, their rooms expire, and then the players who never played.
    for (const Duration time : {Duration(1s), Duration(days(7)), Duration(days(7)), player_life, player_life}) {
        host_.run_commits();
        host_.advance(time);
        host_.run_commits();
    }
    const server::Census census = host_.hub().census();
    require(census.rooms == 0, "time alone ends every game and room");
    require(census.connections == 0 && census.timers == 0, "nothing is left ticking");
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
    const auto seat = room->seat_of(server::parse_player_id(person.player.value()).value());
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
    std::map<std::string, nlohmann::json> archive;
    for (server::Statement rows(host_.database(), "SELECT id, record FROM games"); rows.next_row();) {
        const nlohmann::json& game = archive[std::string(rows.text(0))] = nlohmann::json::parse(rows.text(1));
        ++tally_["games"];
        ++tally_["games opened by " + game["settings"]["opening"].get<std::string>()];
        ++tally_["games ended by " + game["result"]["reason"].get<std::string>()];
    }
    for (const auto& [id, seen] : endings_seen_) {
        require(archive.contains(id), "every game that was seen to end is archived");
        const nlohmann::json& game = archive[id];
        require(game["moves"].size() == seen.moves.size() &&
                    game["result"]["reason"].get<std::string>() == seen.result->reason.word(),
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
