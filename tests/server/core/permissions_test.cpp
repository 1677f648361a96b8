// Every request about a room, from every place in it, in every phase. authority_test.cpp has the accounts' roles.

#include <array>

#include "tests/support/fake_world.hpp"

namespace gomoku::test {
namespace {

/// In `playing` it is the host's turn; in `offered` the guest has also offered a draw; in `vacated` the guest has
/// left a finished game. The guest of `waiting` and `vacated` has no seat, and is not tried.
enum class Phase : std::uint8_t { waiting, unstarted, playing, offered, finished, vacated };
enum class Role : std::uint8_t { stranger, outsider, spectator, host, guest };

constexpr std::size_t phase_count = 6;
using ByPhase = std::array<std::string, phase_count>;

struct Expectation {
    Json request;
    std::string stranger;  ///< Has not said hello.
    std::string outsider;  ///< Follows no room.
    std::string spectator;
    ByPhase host;
    ByPhase guest;
};

std::vector<Expectation> expectations() {
    const std::string ok = "ok";
    const std::string idle = "not_playing";
    const std::string wrong = "wrong_action";
    const std::string wait = "not_your_turn";
    const std::string none = "no_such_offer";
    const std::string busy = "offer_pending";
    const std::string early = "nothing_to_undo";

    const auto always = [](const std::string& code) { return ByPhase{code, code, code, code, code, code}; };
    const auto in_play = [&](const std::string& code) { return ByPhase{idle, code, code, code, idle, idle}; };
    const auto for_anyone = [&](const Json& request) {
        return Expectation{request, "hello_first", ok, ok, always(ok), always(ok)};
    };
    const auto for_players = [](const Json& request, const ByPhase& host, const ByPhase& guest) {
        return Expectation{request, "hello_first", "not_in_room", "not_a_player", host, guest};
    };
    return {
        {{{"type", "ping"}}, ok, ok, ok, always(ok), always(ok)},
        {{{"type", "hello"}, {"protocol", 1}, {"name", "N"}},
         ok,
         "bad_request",
         "bad_request",
         always("bad_request"),
         always("bad_request")},
        {{{"type", "leave"}}, "hello_first", "not_in_room", ok, always(ok), always(ok)},
        for_anyone({{"type", "create"}}),
        for_anyone({{"type", "join"}, {"room", "filled in"}}),
        for_anyone({{"type", "watch_lobby"}}),
        for_anyone({{"type", "leave_lobby"}}),
        for_anyone({{"type", "peek"}, {"room", "filled in"}}),
        for_anyone({{"type", "seek"}}),
        for_anyone({{"type", "cancel_seek"}}),
        for_anyone({{"type", "share_player"}}),
        for_anyone({{"type", "qr"}, {"text", "http://den/r/K7PX2M"}}),
        {{{"type", "chat"}, {"text", "hi"}}, "hello_first", "not_in_room", ok, always(ok), always(ok)},
        {{{"type", "list_spectators"}}, "hello_first", "not_in_room", ok, always(ok), always(ok)},
        for_players({{"type", "unseat"}}, {wrong, ok, wrong, wrong, ok, wrong}, always(wrong)),
        for_players({{"type", "move"}, {"at", "o15"}}, in_play(ok), in_play(wait)),
        for_players({{"type", "move"}, {"at", "z1"}}, in_play("off_board"), in_play(wait)),
        for_players({{"type", "move"}, {"at", "o15"}, {"turn", 99}}, in_play("stale"), in_play("stale")),
        for_players({{"type", "pass"}}, in_play(wrong), in_play(wait)),
        for_players({{"type", "choose"}, {"option", "black"}}, in_play(wrong), in_play(wait)),
        for_players({{"type", "declare"}, {"count", 2}}, in_play(wrong), in_play(wait)),
        for_players({{"type", "propose"}, {"points", {"a1"}}}, in_play(wrong), in_play(wait)),
        for_players({{"type", "resign"}}, in_play(ok), in_play(ok)),
        for_players({{"type", "resign"}, {"game", "another"}}, in_play("stale"), in_play("stale")),
        for_players({{"type", "abort"}}, {idle, ok, wrong, wrong, idle, idle}, {idle, ok, wrong, wrong, idle, idle}),
        for_players({{"type", "resume"}}, in_play(wrong), in_play(wrong)),
        for_players({{"type", "claim"}}, in_play(wrong), in_play(wrong)),
        for_players({{"type", "offer"}, {"kind", "undo"}}, {idle, early, ok, busy, idle, idle},
                    {idle, early, ok, busy, idle, idle}),
        for_players({{"type", "offer"}, {"kind", "draw"}}, in_play(ok), {idle, ok, ok, busy, idle, idle}),
        for_players({{"type", "offer"}, {"kind", "rematch"}}, {idle, ok, ok, busy, ok, idle},
                    {idle, ok, ok, busy, ok, idle}),
        for_players({{"type", "answer"}, {"offer", 1}, {"accept", true}}, {none, none, none, ok, none, none},
                    always(none)),
        for_players({{"type", "withdraw"}}, always(none), {none, none, none, ok, none, none}),
    };
}

void reach(Phase phase, const Table& table) {
    if (phase == Phase::waiting) return;
    table.b.ask("join", {{"room", table.a.code()}});
    if (phase == Phase::unstarted) return;
    table.play("h8 i9");
    if (phase == Phase::offered) table.b.ask("offer", {{"kind", "draw"}});
    if (phase >= Phase::finished) table.b.ask("resign");
    if (phase == Phase::vacated) table.b.ask("leave");
}

Peer& cast(Role role, FakeWorld& world, const Table& table) {
    switch (role) {
        case Role::stranger: return world.connect();
        case Role::outsider: return world.player("Outsider");
        case Role::spectator: return world.spectator(table.a.code());
        default: return role == Role::host ? table.a : table.b;
    }
}

void expect_answer(Json request, Phase phase, Role role, const std::string& wanted) {
    SCOPED_TRACE(request.dump() + " from role " + std::to_string(static_cast<int>(role)));
    FakeWorld world;
    const Table table{world.player("Host"), world.player("Guest")};
    table.a.ask("create");
    reach(phase, table);
    Peer& sender = cast(role, world, table);
    const Json before = table.a.room;
    const std::size_t sent_before = world.messages_sent();

    if (request.contains("room")) request["room"] = table.a.code();
    EXPECT_EQ(sender.ask(request["type"], request), wanted);
    if (wanted == "ok") return;
    EXPECT_EQ(world.messages_sent(), sent_before + 1) << "a refusal sends nothing but the error";
    table.a.ask("join", {{"room", table.a.code()}});
    EXPECT_EQ(table.a.room, before) << "a refusal changes nothing";
}

class Permissions : public testing::TestWithParam<int> {};

TEST_P(Permissions, HoldForEveryRequestAndRole) {
    const auto phase = static_cast<Phase>(GetParam());
    for (const Expectation& expected : expectations()) {
        expect_answer(expected.request, phase, Role::stranger, expected.stranger);
        expect_answer(expected.request, phase, Role::outsider, expected.outsider);
        expect_answer(expected.request, phase, Role::spectator, expected.spectator);
        expect_answer(expected.request, phase, Role::host, expected.host.at(GetParam()));
        if (phase != Phase::waiting && phase != Phase::vacated) {
            expect_answer(expected.request, phase, Role::guest, expected.guest.at(GetParam()));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(EachPhase, Permissions, testing::Range(0, int{phase_count}));

}  // namespace
}  // namespace gomoku::test
