#include "tests/simulation/cluster/cluster_run.hpp"

#include "tests/simulation/cluster/robot.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using Role = Robot::Role;

constexpr std::size_t server_count = 3;
constexpr std::size_t table_count = 3;
constexpr int wanderer_count = 4;
constexpr int faults_per_run = 6;

/// From the start of a takeover, or the end of an outage, until every table plays.
constexpr Duration longest_pause = 15s;

class ClusterRun {
public:
    explicit ClusterRun(std::uint64_t seed) : site_(seed) {
        while (running().size() < server_count) start_server();
        for (std::size_t table = 0; table < table_count; ++table) {
            for (const Role role : {Role::host, Role::guest})
                robots_.emplace_back(site_, witness_, role, tables_, table);
        }
        for (int count = 0; count < wanderer_count; ++count)
            robots_.emplace_back(site_, witness_, Role::wanderer, tables_, 0);
        robots_.emplace_back(site_, witness_, Role::admin, tables_, 0);
    }

    void run(std::map<std::string, long>& tally) {
        require_play_within(longest_pause);
        for (int count = 0; count < faults_per_run; ++count) {
            agenda().run_for(agenda().up_to(2s));
            cause_a_fault();
            while (running().size() < server_count) start_server();
            require_play_within(longest_pause);
        }
        check_at_rest();
        check_when_all_have_gone();
        for (const auto& machine : site_.machines) count(*machine);
        for (const auto& [what, times] : site_.tally) tally[what] += times;
    }

private:
    Agenda& agenda() { return site_.agenda; }

    std::vector<Machine*> running() const {
        std::vector<Machine*> machines;
        for (const auto& machine : site_.machines) {
            if (machine->is_running()) machines.push_back(machine.get());
        }
        return machines;
    }

    void start_server() { site_.machines.push_back(std::make_unique<Machine>(site_)); }

    void require_play_within(Duration time) {
        const Instant began = agenda().now();
        const auto plays = [began](const Robot& robot) {
            return robot.role() > Role::guest || robot.last_progress() > began + 100ms;
        };
        while (!std::ranges::all_of(robots_, plays)) {
            require(agenda().now() < began + time, "play goes on at every table");
            agenda().run_for(50ms);
        }
    }

    /// Sets the flag of one server or of all, for a while.
    void cut(const std::function<bool&(Machine&)>& flag_of, Machine& one) {
        Dice& dice = agenda().dice;
        const std::vector<Machine*> victims = dice.one_in(2) ? running() : std::vector{&one};
        for (Machine* machine : victims) flag_of(*machine) = true;
        agenda().run_for(agenda().up_to(dice.one_in(6) ? 90s : 12s));
        for (Machine* machine : victims) flag_of(*machine) = false;
    }

    void cause_a_fault() {
        Dice& dice = agenda().dice;
        Machine& victim = *running().at(dice.below(server_count));
        site_.is_nats_lossy = dice.one_in(4);
        victim.database_link().loses_next_answer = dice.one_in(3);
        switch (dice.below(6)) {
            case 0:
                victim.kill();
                if (!site_.is_nats_lossy) require_play_within(longest_pause);
                break;
            case 1:
                victim.stop();
                agenda().run_for(server::Node::longest_stop + 1s);
                require(!victim.is_running(), "a server stops in time");
                break;
            case 2: {
                const Duration time = 600ms + agenda().up_to(12s);
                victim.freeze(time);
                agenda().run_for(time);
                break;
            }
            case 3: cut([](Machine& machine) -> bool& { return machine.database_link().is_cut; }, victim); break;
            case 4: cut([](Machine& machine) -> bool& { return machine.is_off_nats; }, victim); break;
            default: site_.is_nats_lossy = true; agenda().run_for(8s);
        }
        site_.is_nats_lossy = false;
    }

    /// Robots that rest would lose on time, so this ends before any can.
    void check_at_rest() {
        agenda().run_for(longest_pause);
        for (Robot& robot : robots_) robot.rest();
        agenda().run_for(2s);
        server::SqlStore store(site_.database);
        const server::Saved stored = store.load();
        require(stored.damage.empty(), "all that was stored can be loaded");
        std::size_t connected = 0;
        for (const Robot& robot : robots_) {
            require(!robot.is_waiting(), "each request is answered");
            if (!robot.is_greeted()) continue;
            ++connected;
            require(robot.notice() == stored.notice, "every client has the latest news");
        }
        std::size_t shards = 0;
        for (Machine* machine : running()) {
            const server::Realm& realm = machine->node().front().realm();
            const server::ClusterReport report = realm.cluster.report().value();
            require(report.hindrance.empty() && report.ownerless_shards == 0, "every server is ready again");
            require(report.shards <= server::shard_count / server_count + 1, "the shards are shared fairly");
            require(realm.directory.all_rooms().size() == stored.rooms.size(), "every server knows every room");
            require(realm.directory.presences().size() == connected, "every server knows who is online");
            shards += report.shards;
        }
        require(shards == server::shard_count, "each shard has one owner");
        site_.tally["games finished"] += witness_.check_archive(store);
        check_ratings(store);
    }

    static void check_ratings(server::Store& store) {
        std::map<std::string, int> rated_games;
        store.for_each_game([&](const proto::ArchivedGame& game) {
            if (!game.settings.rated) return;
            ++rated_games[game.black.id];
            ++rated_games[game.white.id];
        });
        for (const auto& [player, games] : rated_games) {
            const server::Player stored = store.find_player(server::parse_player_id(player).value()).value().player;
            require(stored.account()->rating_in(Rule::freestyle).games == games, "each game is rated once");
        }
    }

    void check_when_all_have_gone() {
        for (Robot& robot : robots_) robot.hang_up();
        agenda().run_for(1s);
        for (Machine* machine : running()) {
            const server::Realm& realm = machine->node().front().realm();
            const server::Census census = realm.cluster.report().value().census;
            require(census.connections == 0 && census.seeks == 0, "no visit outlasts its client");
            require(realm.directory.presences().empty(), "nobody stays online");
        }
    }

    void count(Machine& machine) {
        const server::ClusterReport report = machine.node().front().realm().cluster.report().value();
        const auto add = [this](const char* what, std::uint64_t times) {
            if (times > 0) site_.tally[what] += static_cast<long>(times);
        };
        add("shards handed over", report.shards_released);
        add("shards lost", report.shards_lost);
        add("gaps noticed", report.gaps);
        add("requests relayed", report.relayed_requests);
        add("commits fenced", machine.database_link().fenced_commits);
    }

    Site site_;
    Witness witness_;
    std::vector<std::string> tables_{table_count};
    std::deque<Robot> robots_;
};

}  // namespace

void simulate_cluster(std::uint64_t seed, std::map<std::string, long>& tally) {
    ClusterRun(seed).run(tally);
}

const std::vector<std::string>& musts_of_a_cluster() {
    static const std::vector<std::string> musts{"shards handed over", "shards lost",      "gaps noticed",
                                                "commits fenced",     "messages lost",    "messages repeated",
                                                "quick matches",      "rooms shown anew", "games finished"};
    return musts;
}

}  // namespace gomoku::test
