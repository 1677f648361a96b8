// An online Swiss with a crowd at its standings, beside other games.

#include <future>
#include <iostream>

#include "tests/bench/endless_game.hpp"
#include "tests/bench/load/hall.hpp"
#include "tests/bench/load/onlooker.hpp"
#include "tests/bench/load/scenarios.hpp"
#include "tests/bench/load/server_under_load.hpp"

namespace gomoku::bench {
namespace {

namespace request = proto::request;

struct Championship {
    std::size_t entrants = 0;  ///< An even number, so that all play.
    std::size_t onlookers = 0;
    std::size_t other_games = 0;
    int rounds = 0;
    Duration round_time;
    Duration move_time;
    double most_seating_ms = 0;
    double most_move_ms = 0;
};

/// Watches, goes where it is called, and plays a game of 4 to 10 moves there.
class Entrant {
public:
    explicit Entrant(Event& event) : event_(event), page_(event, std::bind_front(&Entrant::hear, this)) {
        ++event_.venue.entering;
        page_.client().send(request::EnterTournament{event_.id});
    }

    void watch() { page_.watch(); }

private:
    static constexpr proto::RequestId entry = 2;  ///< It follows the hello.

    void hear(const proto::Message& message) {
        if (const auto* paired = std::get_if<proto::Paired>(&message)) {
            if (!event_.first_call) event_.first_call = now();
            page_.client().send(request::Join{paired->room});
        } else if (const auto* snapshot = std::get_if<proto::Snapshot>(&message)) {
            seat_ = snapshot->you.value();
            view_ = snapshot->state;
            ++event_.seated;
            think();
        } else if (const auto* update = std::get_if<proto::Update>(&message)) {
            if (!apply_update(*update, view_)) throw std::runtime_error("an update is missing");
            if (update->status == Status::finished) ++event_.finished;
            if (!update->add.empty()) think();
        } else if (const auto* reply = std::get_if<proto::Reply>(&message); reply != nullptr && reply->id == entry) {
            --event_.venue.entering;
        }
    }

    void think() {
        if (!view_.turn || view_.turn->seat != seat_) return;
        timer_.expires_after(event_.move_time / 2 + Duration(event_.random() % event_.move_time.count()));
        timer_.async_wait([this](boost::system::error_code cancelled) {
            if (cancelled) return;
            const int moves = static_cast<int>(view_.moves.size());
            const bool gives_up = moves >= 4 + view_.tournament.value().board % 7;
            page_.client().send(request::Play{gives_up ? Action(action::Resign{}) : action::Move{nth_move(moves)}});
        });
    }

    Event& event_;
    Onlooker page_;
    boost::asio::steady_timer timer_{event_.venue.io};
    proto::RoomState view_;
    Seat seat_ = Seat::first;
};

/// The arbiter, the entrants and the onlookers.
class Tournament {
public:
    Tournament(std::uint16_t port, const Championship& scale) : scale_(scale), hall_(port) {
        arbiter_.send(request::Hello{.name = "Arbiter"});
        arbiter_.send(request::Register{"Arbiter", "plum blossom 41"});
        arbiter_.send(request::CreateTournament{{.name = "Load", .rounds = scale.rounds}});
        hall_.run_until([this] { return !event_.id.empty(); });
        while (entrants_.size() < scale.entrants) {
            entrants_.emplace_back(event_);
            let_some_enter();
        }
        hall_.let_all_enter();
        for (Entrant& entrant : entrants_) {
            entrant.watch();
            let_some_enter();
        }
        while (onlookers_.size() < scale.onlookers) {
            onlookers_.emplace_back(event_, [](const proto::Message&) {}).watch();
            let_some_enter();
        }
        hall_.let_all_enter();
    }

    /// Gives the longest that it took to seat a round, from its first call.
    double play() {
        const Instant began = now();
        double worst_ms = 0;
        for (int round = 1; round <= scale_.rounds; ++round) {
            worst_ms = std::max(worst_ms, play_round(round));
            hall_.venue.io.run_until(began + round * scale_.round_time);
        }
        hall_.run_until([this] { return event_.fetches.size() > 0; });
        std::cout << "  updates of the standings: " << event_.updates
                  << "\n  fetches of the state: " << event_.fetches.summary() << "; "
                  << event_.bytes_fetched / event_.fetches.size() << " bytes each\n";
        return worst_ms;
    }

private:
    void let_some_enter() {
        hall_.run_until([this] { return hall_.venue.entering < Hall::entering_at_once; });
    }

    void hear(const proto::Message& message) {
        if (const auto* created = std::get_if<proto::TournamentCreated>(&message))
            event_.id = created->tournament.heading.id;
    }

    double play_round(int round) {
        using Ms = std::chrono::duration<double, std::milli>;
        event_.seated = event_.finished = 0;
        event_.first_call.reset();
        const Instant asked = now();
        arbiter_.send(request::PairRound{event_.id});
        hall_.run_until([this] { return event_.seated == entrants_.size(); });
        const Ms since_call = now() - event_.first_call.value();
        std::cout << "  round " << round << ": all are seated " << since_call.count()
                  << " ms after the first call, and " << Ms(now() - asked).count() << " ms after the request\n";
        hall_.run_until([this] { return event_.finished == entrants_.size(); });
        return since_call.count();
    }

    Championship scale_;
    Hall hall_;
    Event event_{.venue = hall_.venue, .fetch_pause = Duration(25 * scale_.entrants), .move_time = scale_.move_time};
    Client arbiter_{hall_.venue.io, hall_.venue.port, std::bind_front(&Tournament::hear, this)};
    std::deque<Entrant> entrants_;
    std::deque<Onlooker> onlookers_;
};

bool time_tournament(const Championship& scale) {
    const ServerUnderLoad server;
    Hall hall(server.port());
    Tournament tournament(server.port(), scale);
    hall.seat(scale.other_games);
    const auto cpu_before = server.cpu_time();
    const Instant began = now();
    auto seating = std::async(std::launch::async, &Tournament::play, &tournament);
    hall.play(std::min<Duration>(std::chrono::seconds(2), scale.round_time), scale.rounds * scale.round_time);
    const bool seats_fast = judge("slowest seating in ms", seating.get(), scale.most_seating_ms);
    std::cout << "  the server took " << (server.cpu_time() - cpu_before) / (now() - began) << " cores and "
              << server.resident_mib() << " MiB\n  other games' move to opponent: " << hall.venue.to_opponent.summary()
              << '\n';
    return judge("p99 in ms", hall.venue.to_opponent.percentile_ms(0.99), scale.most_move_ms) && seats_fast;
}

}  // namespace

bool big_tournament() {
    return time_tournament({.entrants = 1000,
                            .onlookers = 2000,
                            .other_games = 1000,
                            .rounds = 4,
                            .round_time = std::chrono::seconds(15),
                            .move_time = Duration(700),
                            .most_seating_ms = 2000,
                            .most_move_ms = 25});
}

bool small_tournament() {
    constexpr double no_target = std::numeric_limits<double>::infinity();
    return time_tournament({.entrants = 8,
                            .onlookers = 4,
                            .other_games = 2,
                            .rounds = 2,
                            .round_time = Duration(400),
                            .move_time = Duration(10),
                            .most_seating_ms = no_target,
                            .most_move_ms = no_target});
}

}  // namespace gomoku::bench
