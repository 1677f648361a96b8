// One address sends each kind of request as fast as the default limits let it, beside games that are timed.

#include <future>
#include <iostream>

#include <boost/algorithm/string/replace.hpp>
#include <sys/resource.h>

#include "tests/bench/endless_game.hpp"
#include "tests/bench/load/flood.hpp"
#include "tests/bench/load/hall.hpp"
#include "tests/bench/load/scenarios.hpp"
#include "tests/bench/load/server_under_load.hpp"

namespace gomoku::bench {
namespace {

constexpr std::size_t flooded_games = 200;
constexpr std::size_t allowed_websockets = 1000;
constexpr std::size_t allowed_http_sockets = 3000;
constexpr Duration flood_time = std::chrono::seconds(5);

std::string request_of(const std::string& type, const std::string& fields = {}) {
    return R"({"id":1,"type":")" + type + '"' + (fields.empty() ? "" : ",") + fields + '}';
}

/// Both players of a pair send every move, so that whoever is to act plays.
std::vector<std::string> whole_game() {
    std::vector<std::string> requests(30);
    for (int index = 0; std::string & request : requests)
        request = request_of("move", R"("at":")" + to_string(nth_move(index++)) + '"');
    for (const char* kind : {"undo", "draw", "pause", "rematch"})
        requests.push_back(request_of("offer", R"("kind":")" + std::string(kind) + '"'));
    for (const char* type : {"withdraw", "resume", "claim", "abort", "resign", "unseat"})
        requests.push_back(request_of(type));
    requests.push_back(request_of("offer", R"("kind":"rematch")"));
    return requests;
}

/// @1 and @2 stand for the codes of two of the rooms that are timed.
std::vector<FloodPlan> flood_plans() {
    const auto about_room = [](const char* type, const std::string& code) {
        return request_of(type, R"("as":"spectator","room":")" + code + '"');
    };
    std::string many_values = R"("pad":[0)";
    while (many_values.size() < 4000) many_values += ",{}";
    return {
        {"ping", {request_of("ping")}},
        {"the largest request", {request_of("ping", many_values + ']')}},
        {"a malformed request", {"{"}},
        {"watch_lobby", {request_of("watch_lobby", R"("live":true,"mine":true)"), request_of("leave_lobby")}},
        {"watch_lobby, each its own page",
         {request_of("create"), request_of("watch_lobby", R"("live":true,"mine":true,"cursor":"#")")}},
        {"qr", {request_of("qr", R"("text":")" + std::string(proto::max_qr_bytes, 'x') + '"')}},
        {"peek", {about_room("peek", "@1")}},
        {"join", {about_room("join", "@1"), about_room("join", "@2")}},
        {"chat", {request_of("chat", R"("text":")" + std::string(500, 'x') + '"')}, {about_room("join", "@1")}},
        {"create and leave", {request_of("create"), request_of("leave")}},
        {"create with a password", {request_of("create", R"("settings":{"password":"#"})")}},
        {"create with the computer", {request_of("create", R"("computer":5,"color":"white")")}},
        {"seek and cancel_seek", {request_of("seek"), request_of("cancel_seek")}},
        {"share_player", {request_of("share_player")}},
        {"moves and offers", whole_game(), {request_of("seek", R"("settings":{"rule":"renju"})")}},
        {"/api/rooms", {"/api/rooms", "/api/rooms?cursor=#"}},
        {"/api/games", {"/api/games"}},
        {"the page's files", {"/", "/app/words/zh-CN.more.json"}},
        {"/metrics and /api/addresses", {"/metrics", "/api/addresses"}},
    };
}

/// On a new server, so that what one flood leaves behind is not put down to the next.
bool withstands(FloodPlan plan, const std::string& address, std::size_t sockets) {
    const ServerUnderLoad server({.archived_games = 1000}, ServerUnderLoad::Limits::as_by_default);
    Hall hall(server.port());
    hall.seat(flooded_games);
    for (auto* texts : {&plan.first, &plan.repeated}) {
        for (std::string& text : *texts) {
            boost::algorithm::replace_all(text, "@1", hall.tables.at(0).code());
            boost::algorithm::replace_all(text, "@2", hall.tables.at(1).code());
        }
    }
    auto flooding = std::async(std::launch::async, [&] {
        setpriority(PRIO_PROCESS, 0, 10);  // It is another machine's work.
        Flood flood(server.port(), address, sockets, plan);
        flood.run_for(flood_time);
        return std::pair(flood.bytes_received(), flood.sockets_lost());
    });
    hall.play(Duration(500), flood_time + std::chrono::seconds(1));
    const auto [bytes, lost] = flooding.get();
    std::cout << "  " << plan.name << ": " << sockets << " sockets got " << bytes / 1000 << " KB, and " << lost
              << " were closed; " << hall.venue.to_opponent.summary() << '\n';
    return judge("p99 in ms", hall.venue.to_opponent.percentile_ms(0.99), 25);
}

}  // namespace

bool floods() {
    bool all_met = withstands({"no flood", {request_of("ping")}}, "127.0.0.2", 0);
    for (const FloodPlan& plan : flood_plans()) {
        const bool is_http = plan.repeated.front().starts_with('/');
        all_met = withstands(plan, "127.0.0.2", is_http ? allowed_http_sockets : allowed_websockets) && all_met;
    }
    const FloodPlan classmate{"watch_lobby, from the players' own address",
                              {request_of("watch_lobby", R"("live":true)")}};
    return withstands(classmate, "127.0.0.1", allowed_websockets - 2 * flooded_games) && all_met;
}

}  // namespace gomoku::bench
