// Profiles, leaderboards and a rush of logins, on a big store and with the default limits.

#include <future>
#include <iostream>
#include <random>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

#include "tests/bench/load/hall.hpp"
#include "tests/bench/load/scenarios.hpp"
#include "tests/bench/load/server_under_load.hpp"
#include "tests/bench/members.hpp"

namespace gomoku::bench {
namespace {

namespace asio = boost::asio;

struct Scale {
    ServerUnderLoad::Filling filling;
    int queries = 0;
    std::size_t logins = 0;
    std::size_t games = 0;
    Duration time;
    double most_ms = 0;
};

/// One connection, kept alive, on which a member asks.
class Browser {
public:
    explicit Browser(std::uint16_t port) { socket_.connect({asio::ip::address_v4::loopback(), port}); }

    /// Gives the body. Throws unless the status is 200.
    std::string get(const std::string& target) {
        asio::write(socket_, asio::buffer("GET " + target + " HTTP/1.1\r\nHost: localhost\r\nGomoku-Token: " +
                                          token_of_member(1) + "\r\n\r\n"));
        std::string text;
        const std::size_t head = asio::read_until(socket_, asio::dynamic_buffer(text), "\r\n\r\n");
        if (!text.starts_with("HTTP/1.1 200")) throw std::runtime_error(target + " gave " + text);
        constexpr std::string_view label = "Content-Length: ";
        const std::size_t size = head + std::stoul(text.substr(text.find(label) + label.size()));
        asio::read(socket_, asio::dynamic_buffer(text), asio::transfer_exactly(size - text.size()));
        return text.substr(head);
    }

private:
    asio::io_context io_{1};
    asio::ip::tcp::socket socket_{io_};
};

bool time_queries(std::uint16_t port, const Scale& scale) {
    std::mt19937_64 random(1);
    const auto anybody = [&] { return name_of_member(static_cast<std::int64_t>(random() % scale.filling.accounts)); };
    struct Kind {
        std::string name;
        std::function<std::string()> target;
        std::string proof;  ///< Is in an answer that is not empty.
    };
    const std::vector<Kind> kinds{
        {"a profile", [&] { return "/api/players/" + anybody(); }, "ratings"},
        {"the profile with half of all games", [] { return "/api/players/" + name_of_member(0); }, "deviation"},
        {"the leaderboard of a usual rule", [] { return "/api/leaderboard?rule=freestyle"; }, "deviation"},
        {"the leaderboard of a rare rule", [] { return "/api/leaderboard?rule=renju"; }, "deviation"},
        {"the leaderboard of engines, of which there are none",
         [] { return "/api/leaderboard?rule=freestyle&engines=1"; }, "players"},
        {"a search", [&] { return "/api/players?search=" + anybody().substr(0, 8); }, "name"},
    };
    bool all_met = true;
    for (const Kind& kind : kinds) {
        Browser browser(port);
        Latencies times;
        std::size_t bytes = 0;
        for (int count = 0; count < scale.queries; ++count) {
            const std::string target = kind.target();
            const Instant began = now();
            const std::string body = browser.get(target);
            times.add(now() - began);
            if (body.find(kind.proof) == std::string::npos) throw std::runtime_error(target + " lacks " + kind.proof);
            bytes += body.size();
        }
        std::cout << "  " << kind.name << ": " << times.summary() << "; " << bytes / times.size() << " bytes each\n";
        all_met = judge("p99 in ms", times.percentile_ms(0.99), scale.most_ms) && all_met;
    }
    return all_met;
}

/// That many new connections at once each send these requests. Gives when each had all its replies, from the start.
Latencies rush(std::uint16_t port, std::size_t count,
               const std::function<std::vector<proto::Request>(const std::string& name)>& requests_of) {
    Hall hall(port);
    Latencies waits;
    std::deque<Client> clients;
    const Instant began = now();
    while (clients.size() < count) {
        const auto requests = requests_of("Visitor " + std::to_string(clients.size()));
        clients.emplace_back(hall.venue.io, port, [&, last = std::ssize(requests)](const proto::Message& message) {
            const auto* reply = std::get_if<proto::Reply>(&message);
            if (reply != nullptr && reply->id == last) waits.add(now() - began);
        });
        for (const proto::Request& request : requests) clients.back().send(request);
    }
    hall.run_until([&] { return waits.size() == count; });
    return waits;
}

/// One rush follows another, so that no quiet time thins out the games' percentile.
bool time_logins(std::uint16_t port, const Scale& scale) {
    const std::string password = "plum blossom 41";
    rush(port, scale.logins, [&](const std::string& name) {
        return std::vector<proto::Request>{proto::request::Hello{.name = name},
                                           proto::request::Register{name, password}};
    });
    Hall hall(port);
    hall.seat(scale.games);
    auto logging_in = std::async(std::launch::async, [&, end = now() + scale.time] {
        while (now() < end) {
            Latencies waits = rush(port, scale.logins, [&](const std::string& name) {
                return std::vector<proto::Request>{
                    proto::request::Hello{.login = proto::request::Login{name, password}}};
            });
            std::cout << "  logins at once, until welcomed: " << waits.summary() << '\n';
        }
    });
    hall.play(Duration(500), scale.time);
    logging_in.get();
    std::cout << "  move to opponent: " << hall.venue.to_opponent.summary() << '\n';
    return judge("p99 in ms", hall.venue.to_opponent.percentile_ms(0.99), scale.most_ms);
}

bool time_accounts(const Scale& scale) {
    const ServerUnderLoad server(scale.filling, ServerUnderLoad::Limits::as_by_default);
    const bool answers_fast = time_queries(server.port(), scale);
    return time_logins(server.port(), scale) && answers_fast;
}

}  // namespace

bool many_accounts() {
    return time_accounts({.filling = {.archived_games = 1'000'000, .accounts = 100'000},
                          .queries = 1000,
                          .logins = 200,
                          .games = 200,
                          .time = std::chrono::seconds(15),
                          .most_ms = 10});
}

bool few_accounts() {
    return time_accounts({.filling = {.archived_games = 1000, .accounts = 100},
                          .queries = 3,
                          .logins = 3,
                          .games = 2,
                          .time = Duration(500),
                          .most_ms = std::numeric_limits<double>::infinity()});
}

}  // namespace gomoku::bench
