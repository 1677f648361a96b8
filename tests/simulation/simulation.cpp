#include "tests/simulation/simulation.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;

constexpr std::array<Duration, 5> lags{0ms, 0ms, 40ms, 300ms, 2s};

/// The code that was counted in between, if any.
std::optional<proto::ErrorCode> new_refusal(const auto& before, const auto& after) {
    for (const auto& [code, times] : after) {
        if (!before.contains(code) || before.at(code) != times) return code;
    }
    return std::nullopt;
}

/// A batch of nothing but actions keeps the time of the last.
Instant time_stored_by(const server::Batch& batch) {
    const auto is_entry = [](const server::Write& write) {
        return std::holds_alternative<server::JournalEntry>(write);
    };
    return std::ranges::all_of(batch.writes, is_entry) ? std::get<server::JournalEntry>(batch.writes.back()).time
                                                       : batch.time;
}

Duration pick_pause(Dice& dice) {
    if (dice.one_in(20)) return dice.one_of<Duration>({11min, days(4)});
    return dice.one_of<Duration>({600ms, 5s, 70s});
}

}  // namespace

Simulation::Simulation(const Theme& theme, std::uint64_t seed, Tally& tally)
    : stage_{Dice(seed), tally, std::vector<Person>(theme.people),
             FakeHost({.limits = theme.limits}, std::bind_front(&Simulation::on_message, this), seed)},
      cast_(theme.cast(stage_)),
      steps_(theme.steps) {}

void Simulation::run() {
    for (; steps_taken_ < steps_; ++steps_taken_) step();
    let_everything_end();
    tell(&Check::at_end);
}

void Simulation::step() {
    const std::size_t roll = dice_.below(100);
    if (roll < 60) {
        attend_to(stage_.anybody());
    } else if (roll < 84) {
        work_the_disk();
    } else if (roll < 95) {
        work_on_a_job();
    } else if (roll < 96 && dice_.one_in(20)) {
        cast_.script->meddle();
    } else if (roll < 96 && dice_.one_in(4)) {
        freeze();
    } else {
        pass_time(pick_pause(dice_));
    }
    after_input();
    pass_time({});  // An input can make a deadline due at once.
    if (stage_.realm().journal.is_idle()) tell(&Check::at_rest);
}

void Simulation::attend_to(Person& person) {
    if (!person.connection) {
        person.connection = host_.connect("home");
    } else if (person.owes_pong && !person.cut_off && !dice_.one_in(4)) {
        answer_ping(person);
    } else if (person.cut_off || std::ranges::count(host_.expelled, *person.connection) > 0) {
        if (dice_.one_in(4)) disconnect(person);
    } else {
        const bool is_patient = person.must_wait() || (!person.awaited.empty() && !dice_.one_in(6));
        if (!is_patient) {
            person.send(person.player ? cast_.script->pick_request(person)
                                      : proto::request::Hello{.name = "Sim", .token = person.token});
        }
        if (person.in_transit > 0 && !dice_.one_in(6)) deliver_request(person);
    }
}

void Simulation::answer_ping(Person& person) {
    const Duration round_trip = lags.at((&person - stage_.people.data()) % lags.size());
    person.owes_pong = false;
    tell(&Check::on_pong, person, round_trip);
    host_.hub().note_lag(person.connection.value(), round_trip, host_.now());
}

void Simulation::deliver_request(Person& person) {
    const Person::Awaited next = person.awaited.at(person.awaited.size() - person.in_transit--);
    serve(&person, &next.request,
          [&] { host_.receive(person.connection.value(), proto::encode_request(next.request, next.id)); });
}

void Simulation::serve(const Person* sender, const proto::Request* request, const std::function<void()>& input) {
    const auto refusals = stage_.realm().stats.refusals;
    tell(&Check::before_serving, sender, request);
    input();
    tell(&Check::after_serving, new_refusal(refusals, stage_.realm().stats.refusals));
}

void Simulation::disconnect(Person& person) {
    const server::ConnectionId connection = person.connection.value();
    person.hang_up();
    host_.disconnect(connection);
}

void Simulation::work_the_disk() {
    if (!host_.pending_commit()) {
        if (stage_.realm().journal.is_stalled()) pass_time(server::Hub::commit_retry_time);
        return;
    }
    const bool goes_wrong = dice_.one_in(40);
    if (!goes_wrong || dice_.one_in(2)) write();  // What goes wrong may do so before or after the write.
    if (goes_wrong && dice_.one_in(3)) {
        crash();
    } else {
        report_commit(!goes_wrong);
    }
}

void Simulation::write() {
    host_.write_pending_commit();
    time_on_disk_ = time_stored_by(*commit_);
    tell(&Check::on_write);
}

void Simulation::report_commit(bool stored) {
    if (!stored) ++stage_.tally["failed commits"];
    if (stored && host_.hub().is_halted()) tell(&Check::before_recovery, /*from_freeze=*/false);
    host_.report_commit(stored);
}

/// In any order, and a result may be outdated by the time that it is reported.
void Simulation::work_on_a_job() {
    if (host_.pending_jobs().empty()) return;
    const std::size_t index = dice_.below(host_.pending_jobs().size());
    const FakeHost::PendingJob& pending = host_.pending_jobs()[index];
    const bool is_search = pending.job.lane == server::Lane::searching;
    const bool is_write = pending.job.lane == server::Lane::writing;
    if (!pending.result.has_value() && (is_search || !dice_.one_in(20))) {
        host_.work_on_job(index);
        if (!is_write && dice_.one_in(3)) return;  // The writer's results keep their order.
    }
    if (!pending.result.has_value()) ++stage_.tally["failed jobs"];
    ++stage_.tally[is_search ? "thoughts of the computer" : "other jobs"];
    const auto has_a_queue = [](const Person& person) { return person.awaited.size() - person.in_transit > 1; };
    if (std::ranges::any_of(stage_.people, has_a_queue)) {
        host_.report_job(index);
    } else {
        serve(nullptr, nullptr, [&] { host_.report_job(index); });
    }
}

void Simulation::crash() {
    for (Person& person : stage_.people) person.hang_up();
    host_.crash(Duration(dice_.below(dice_.one_in(3) ? 1'000'000'000 : 100'000)));
    stage_.service_time = time_on_disk_;
    tell(&Check::after_restart);
    ++stage_.tally["crashes"];
}

void Simulation::freeze() {
    tell(&Check::before_recovery, /*from_freeze=*/true);
    host_.hub().recover_from_freeze(host_.now());
    ++stage_.tally["freezes"];
}

void Simulation::pass_time(Duration time) {
    Duration counted = host_.hub().is_halted() ? 0s : time;
    if (host_.pending_commit()) {
        counted = std::min(counted, patience_);
        patience_ -= counted;
    }
    stage_.service_time += counted;
    tell(&Check::before_time_passes, counted);
    host_.advance(time, [this] { after_input(); });
}

void Simulation::finish_work() {
    while (true) {
        if (host_.pending_commit()) {
            write();
            report_commit(true);
        } else if (!host_.run_query() && !host_.run_calculation()) {
            return;
        }
        after_input();
        pass_time({});
    }
}

void Simulation::let_everything_end() {
    constexpr int most_weeks = 50;
    for (Person& person : stage_.people) {
        if (person.connection) disconnect(person);
        after_input();
    }
    const auto pass = [this](Duration time) {
        finish_work();
        pass_time(time);
        finish_work();
    };
    // A halt ends; games are abandoned, round after round; rooms expire, and then the players who never played.
    pass(1s);
    for (int week = 0; week < most_weeks; ++week) pass(days(7));
    for (const Duration time : {player_life, player_life, player_life}) pass(time);
}

void Simulation::on_message(server::ConnectionId connection, const std::string& text) {
    const auto person = std::ranges::find(stage_.people, connection, &Person::connection);
    if (person == stage_.people.end() || person->cut_off) return;
    if (dice_.one_in(300)) {
        person->cut_off = true;
        ++stage_.tally["dropped links"];
        return;
    }
    const auto message = std::get<proto::Message>(proto::decode_message(text));
    const auto* reply = std::get_if<proto::Reply>(&message);
    if (reply != nullptr && !reply->error && !person->awaited.empty())
        tell(&Check::on_ok, *person, person->awaited.front().request);
    person->hear(message);
    tell(&Check::on_message, *person, message);
}

void Simulation::after_input() {
    tell(&Check::after_input);
    for (const server::ConnectionId connection : std::exchange(host_.pinged, {})) {
        Person& person = *std::ranges::find(stage_.people, connection, &Person::connection);
        person.owes_pong = true;
        tell(&Check::on_ping, person);
    }
    if (host_.pending_commit() && std::exchange(commit_, host_.pending_commit()) != host_.pending_commit()) {
        require(commit_->time == stage_.service_time, "time counts only while the server is up and stores");
        patience_ = 100ms;
        tell(&Check::on_commit);
    }
}

}  // namespace gomoku::test
