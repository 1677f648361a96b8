#include "proto/codec.hpp"
#include "tests/proto/samples.hpp"
#include "tests/support/property.hpp"

namespace gomoku::test {
namespace {

using namespace proto;

RoomState any_state() {
    RoomState state = std::get<Snapshot>(std::get<Message>(decode_message(sample_room().dump()))).state;
    const auto sometimes = [] { return *rc::gen::arbitrary<bool>(); };
    state.moves.clear();
    for (const bool right : *rc::gen::resize(5, rc::gen::arbitrary<std::vector<bool>>())) {
        state.moves.emplace_back(Point{right ? 1 : 0, static_cast<int>(state.moves.size())});
    }
    if (sometimes()) state.status = Status::finished;
    if (sometimes()) state.game.reset();
    if (sometimes()) state.seats.first.reset();
    if (sometimes()) state.host = Seat::second;
    if (sometimes()) state.black = Seat::second;
    if (sometimes()) state.score.first = 3;
    if (sometimes()) state.spectators = 0;
    if (sometimes()) state.turn.reset();
    if (sometimes()) state.offer.reset();
    if (sometimes()) state.invited.reset();
    if (sometimes()) state.rating_changes.reset();
    if (sometimes()) state.until_claim = Duration(500);
    if (sometimes()) state.result = ResultState{Color::white, Reason::five, {{0, 0}, {1, 1}}};
    return state;
}

TEST(Update, LeadsFromAnyStateToAnyOtherThroughTheWire) {
    check_property(200, [] {
        RoomState state = any_state();
        RoomState next = any_state();
        ++next.seq;
        const auto update = std::get<Update>(std::get<Message>(decode_message(encode_message(diff(state, next)))));
        RC_ASSERT(apply_update(update, state));
        RC_ASSERT(state == next);
        RC_ASSERT(!apply_update(update, state));
    });
}

}  // namespace
}  // namespace gomoku::test
