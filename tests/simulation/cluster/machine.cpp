#include "tests/simulation/cluster/machine.hpp"

#include "tests/support/fake_workbench.hpp"

namespace gomoku::test {
namespace {

using server::ConnectionId;

constexpr Duration longest_hop{3};
constexpr Duration longest_job{8};
constexpr Duration longest_way_to_client{20};

server::HubConfig config_for_robots() {
    server::HubConfig config;
    config.limits.rate_limited = false;
    config.analysis = false;
    return config;
}

}  // namespace

void Site::publish(Machine& from, std::optional<server::NodeId> to, const std::string& message) {
    if (from.is_off_nats) return;
    from.to_nats.pass(agenda, longest_hop, [this, to, message] {
        for (const auto& machine : machines) {
            if (!machine->is_running() || machine->is_off_nats || to.value_or(machine->id()) != machine->id()) continue;
            const int copies = is_nats_lossy && agenda.dice.one_in(40) ? agenda.dice.one_of({0, 2}) : 1;
            if (copies != 1) ++tally[copies == 0 ? "messages lost" : "messages repeated"];
            for (int copy = 0; copy < copies; ++copy) machine->hear(message);
        }
    });
}

Machine::Machine(Site& site)
    : site_(site),
      id_(static_cast<server::NodeId>(site.machines.size() + 1)),
      link_(site.database, site.agenda),
      node_(id_, config_for_robots(), store_.load_part({server::Part::Kind::front}), *this, *this) {}

ConnectionId Machine::connect(Socket socket, bool as_host) {
    const ConnectionId id{++connections_};
    lines_[id].socket = std::move(socket);
    lines_[id].in.pass(site_.agenda, longest_way_to_client, on_machine([this, id, as_host] {
                           if (as_host) {
                               node_.connect_console(id, now());
                           } else {
                               node_.connect(id, "home", now());
                           }
                       }));
    return id;
}

void Machine::receive(ConnectionId connection, std::string text) {
    if (!lines_.contains(connection)) return;
    lines_.at(connection)
        .in.pass(site_.agenda, longest_way_to_client, on_machine([this, connection, text = std::move(text)] {
                     if (lines_.contains(connection)) node_.receive(connection, text, now());
                 }));
}

void Machine::hang_up(ConnectionId connection) {
    if (!lines_.contains(connection)) return;
    lines_.at(connection).in.pass(site_.agenda, longest_way_to_client, on_machine([this, connection] {
                                      if (!lines_.contains(connection)) return;
                                      close(connection);
                                      node_.disconnect(connection, now());
                                  }));
}

void Machine::hear(const std::string& message) {
    from_nats_.pass(site_.agenda, longest_hop, on_machine([this, message] { node_.hear(message); }));
}

void Machine::kill() {
    is_running_ = false;
    while (!lines_.empty()) close(lines_.begin()->first);
}

void Machine::stop() {
    is_stopping_ = true;
    node_.stop([this] { site_.agenda.after({}, [this] { kill(); }); });
}

void Machine::freeze(Duration time) {
    frozen_until_ = site_.agenda.now() + time;
    time_frozen_ += time;
    site_.agenda.at(frozen_until_, [this] {
        for (const auto& event : std::exchange(put_off_, {})) event();
        node_.recover_from_freeze(now());
    });
}

std::function<void()> Machine::on_machine(std::function<void()> event) {
    return [this, event = std::move(event)] {
        if (is_frozen() || !put_off_.empty()) {
            put_off_.push_back(event);
        } else if (is_running_) {
            event();
        }
    };
}

void Machine::close(ConnectionId connection) {
    Line line = std::move(lines_.extract(connection).mapped());
    line.out.pass(site_.agenda, longest_way_to_client, line.socket.on_close);
}

void Machine::send(ConnectionId connection, const server::SharedText& message) {
    if (!lines_.contains(connection)) return;
    Line& line = lines_.at(connection);
    line.out.pass(site_.agenda, longest_way_to_client, [take = line.socket.on_message, message] { take(*message); });
}

void Machine::send_to_crowd(const server::Crowd& crowd, const server::SharedText& message) {
    for (const ConnectionId connection : crowd) send(connection, message);
}

void Machine::expel(ConnectionId connection, const char* /*reason*/) {
    hang_up(connection);
}

void Machine::measure_lag(ConnectionId connection) {
    site_.agenda.after(longest_way_to_client, on_machine([this, connection] {
                           if (lines_.contains(connection)) node_.note_lag(connection, longest_way_to_client, now());
                       }));
}

void Machine::commit(std::shared_ptr<const server::Batch> /*batch*/) {
    require(false, "a node commits by jobs");
}

void Machine::wake_at(Instant time) {
    site_.agenda.at(time + time_frozen_, on_machine([this, time, alarm = ++alarms_] {
                        if (alarm != alarms_) return;
                        if (now() < time) {
                            wake_at(time);
                        } else {
                            node_.wake(now());
                        }
                    }));
}

void Machine::start_job(server::JobId id, server::Job job) {
    lanes_[job.lane].pass(site_.agenda, longest_job, on_machine([this, id, job] {
                              FakeWorkbench bench(store_, job.lane);
                              std::any result;
                              try {
                                  result = job.run(bench);
                              } catch (const server::StoreError&) {
                                  ++site_.tally["jobs failed"];
                              }
                              from_threads_.pass(site_.agenda, longest_hop, on_machine([this, id, result] {
                                                     node_.finish_job(id, result, now());
                                                 }));
                          }));
}

WallTime Machine::wall_time() {
    return WallTime(std::chrono::floor<Duration>(site_.agenda.now().time_since_epoch()));
}

void Machine::flush_soon() {
    if (std::exchange(is_flush_posted_, true)) return;
    site_.agenda.after({}, on_machine([this] {
                           node_.flush();
                           is_flush_posted_ = false;
                       }));
}

}  // namespace gomoku::test
