// People come, go and act at random; `room` plus updates must always equal a fresh `room`.

#include <set>

#include "common/point.hpp"
#include "tests/support/fake_world.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

class Crowd {
public:
    explicit Crowd(unsigned seed) : random_(seed) {
        for (const char* name : {"Ada", "Bo", "Cy"}) peers_.push_back(&world_.player(name));
        for (Peer* peer : {peers_[0], peers_[1]}) sign_up(*peer);
        peers_.push_back(&world_.player("Ada again", peers_.front()->token()));
    }

    void step() {
        Peer*& peer = peers_[below(peers_.size())];
        const std::size_t dice = below(100);
        if (dice < 2) {
            peer->disconnect();
            peer = &world_.player("Back", peer->token());
        } else if (dice < 8) {
            world_.advance(std::array<Duration, 3>{600ms, 10min, 200h}.at(below(3)));
        } else if (dice < 12 || peer->room.is_null()) {
            enter(*peer);
        } else if (dice < 18) {
            peer->ask(dice < 16 ? "leave" : "unseat");
        } else if (dice < 19) {
            peer->ask("abort");
        } else if (dice < 20) {
            sign_up(*peer);
        } else {
            play(*peer);
        }
    }

    void expect_views_to_be_fresh() {
        for (Peer* peer : peers_) {
            if (peer->room.is_null()) continue;
            Json followed = peer->room;
            ASSERT_EQ(peer->ask("join", {{"room", peer->code()}, {"as", "spectator"}}), "ok");
            if (followed["claim_ms"].is_number() && peer->room["claim_ms"].is_number()) {
                EXPECT_LE(peer->room["claim_ms"], followed["claim_ms"]) << "it may only have run on";
                followed["claim_ms"] = peer->room["claim_ms"];
            }
            if (followed["clock"].contains("ms") && followed["clock"]["running"].is_number()) {
                const int running = followed["clock"]["running"];
                EXPECT_LE(peer->room["clock"]["ms"][running], followed["clock"]["ms"][running]);
                followed["clock"]["ms"][running] = peer->room["clock"]["ms"][running];
            }
            ASSERT_EQ(followed, peer->room);
            expect_true_presence(followed);
        }
    }

    void collect_events(std::set<std::string>& events) const {
        for (const Peer* peer : peers_) {
            for (const Json& message : peer->received) {
                if (message.contains("event")) events.insert(message["event"].get<std::string>());
            }
        }
    }

private:
    std::size_t below(std::size_t limit) { return random_() % limit; }

    static void sign_up(Peer& peer) {
        peer.ask("register", {{"name", peer.welcome["name"]}, {"password", "plum blossom 41"}});
    }

    void enter(Peer& peer) {
        const Peer& other = *peers_[below(peers_.size())];
        if (!other.room.is_null()) {
            peer.ask("join", {{"room", other.code()}});
        } else if (below(3) == 0) {
            Json settings{{"size", 5}, {"opening", below(3) == 0 ? "swap" : "free"}};
            settings["rated"] = below(2) == 0;
            if (below(2) == 0) settings["clock"] = {{"initial_ms", 300'000}};
            peer.ask("create", {{"color", "random"}, {"settings", settings}});
        }
    }

    void play(Peer& peer) {
        const std::size_t dice = below(20);
        if (peer.room["claim_ms"].is_number() && dice < 10) {
            world_.advance(1min);
            peer.ask("claim");
        } else if (dice < 8 && peer.room["paused"] == true) {
            peer.ask("resume");
        } else if (dice < 8 && peer.room["turn"].contains("options")) {
            peer.ask("choose", {{"option", dice < 4 ? "black" : "white"}});
        } else if (dice < 8) {
            peer.ask("move", {{"at", to_string(Point{static_cast<int>(below(5)), static_cast<int>(below(5))})}});
            if (dice < 2) peer.ask("offer", {{"kind", "undo"}});
        } else if (dice < 12) {
            peer.ask("offer", {{"kind", std::array{"undo", "undo", "undo", "draw", "rematch", "pause"}.at(below(6))}});
        } else if (dice < 18 && !peer.room["offer"].is_null()) {
            peer.ask("answer", {{"offer", peer.room["offer"]["id"]}, {"accept", below(3) != 0}});
        } else if (dice >= 18) {
            peer.ask(dice == 18 ? "withdraw" : "resign");
        }
    }

    void expect_true_presence(const Json& room) const {
        for (const Json& seat : room["seats"]) {
            if (seat.is_null()) continue;
            const bool follows = std::ranges::any_of(peers_, [&](const Peer* peer) {
                return peer->welcome["player"] == seat["id"] && !peer->room.is_null() &&
                       peer->room["code"] == room["code"];
            });
            EXPECT_EQ(seat["online"], follows);
        }
    }

    FakeWorld world_{{.limits = {.rate_limited = false}}};
    std::mt19937 random_;
    std::vector<Peer*> peers_;
};

TEST(Consistency, ARoomWithItsUpdatesEqualsAFreshRoom) {
    std::set<std::string> events;
    for (unsigned seed = 1; seed <= 10; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Crowd crowd(seed);
        for (int step = 1; step <= 400 && !HasFailure(); ++step) {
            crowd.step();
            if (step % 4 == 0) crowd.expect_views_to_be_fresh();
        }
        crowd.collect_events(events);
    }
    events.insert("clock");   // Only a restart causes it, which the simulation covers.
    events.insert("ruling");  // Only an arbiter does, in whose rooms tournaments/boards_test.cpp follows the updates.
    for (const auto& name : names<proto::Event>)
        EXPECT_TRUE(events.contains(std::string(name.text))) << "the crowd must cause " << name.text;
}

}  // namespace
}  // namespace gomoku::test
