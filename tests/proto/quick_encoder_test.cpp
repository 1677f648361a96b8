#include "proto/quick_encoder.hpp"

#include <nlohmann/json.hpp>

#include "proto/codec.hpp"
#include "tests/support/property.hpp"

namespace gomoku::proto {
namespace {

/// Mostly the update of a plain move, with a few fields that depart from it.
Update nearly_plain_update() {
    const auto number = [] { return *rc::gen::resize(100, rc::gen::arbitrary<std::int64_t>()); };
    const auto below = [](int limit) { return *rc::gen::resize(100, rc::gen::inRange(0, limit)); };
    const auto rarely = [&] { return below(40) == 1; };
    const auto point = [&] { return Point{below(26), below(26)}; };
    const auto maybe_seat = [&] { return below(3) == 0 ? std::nullopt : std::optional(both_seats.at(below(2))); };

    TurnState turn{TurnId{number()}, both_seats.at(below(2)), TurnAction::move, color_of_move(below(2))};
    turn.may_pass = below(2) == 0;
    for (int count = below(4); count > 0; --count) turn.forbidden[point()] = names<Foul>.at(below(3)).value;
    if (rarely()) turn.forbidden[point()] = Open<Foul>::from_word("a \"new\" foul");
    if (rarely()) turn.action = names<TurnAction>.at(below(4)).value;
    if (rarely()) turn.stone.reset();
    if (rarely()) turn.step = StepName::near;
    if (rarely()) turn.only = {point()};
    if (rarely()) turn.same = {{point()}};

    Update update{.seq = number(), .event = Event::move, .by = maybe_seat(), .add = {point()}, .turn = turn};
    const auto cap = below(2) == 0 ? std::optional(Duration(number())) : std::nullopt;
    if (below(2) == 0) update.clock = ClockFace{{Duration(number()), Duration(number())}, maybe_seat(), cap};
    if (rarely()) update.event = Event::undo;
    if (rarely()) update.keep = below(9);
    if (rarely()) update.add.assign(below(3), Move());
    if (rarely()) update.turn.reset();
    const auto maybe_clear = [&](const char*, auto& change) {
        if (rarely()) change = std::remove_cvref_t<decltype(*change)>();
    };
    for_each_field(maybe_clear, update);
    return update;
}

std::string rewritten_by_the_library(const std::string& text) {
    return nlohmann::ordered_json::parse(text).dump();
}

TEST(QuickEncoder, WritesWhatTheCodecAndTheLibraryDo) {
    test::check_property(2000, [] {
        const Update update = nearly_plain_update();
        RC_ASSERT(encode_quickly(update) == encode_message(update));
        RC_ASSERT(encode_quickly(update) == rewritten_by_the_library(encode_message(update)));
    });
    for (const Reply& reply : {Reply{-7}, Reply{1LL << 62}, Reply{}, Reply{3, Error{ErrorCode::stale, "\"late\""}}}) {
        EXPECT_EQ(encode_quickly(reply), encode_message(reply));
    }
}

TEST(Writer, WritesAKeyOnceThoughTheListNamesItTwice) {
    for (const std::string& text : {encode_request(request::Judge{}), encode_request(request::Analyse{})})
        EXPECT_EQ(text, rewritten_by_the_library(text));
}

TEST(QuickEncoder, JoinsEntriesIntoTheListsThatTheCodecWrites) {
    const Listing listing{.code = "K7PX2M", .seats = {Occupant{"p1", "\"小明\""}, std::nullopt}};
    const LiveGame game{listing, Seat::second, {Point{7, 7}}};
    const std::string listing_text = encode_entry(listing);
    const std::string game_text = encode_entry(game);
    EXPECT_EQ(encode_quickly(EncodedPage{}), encode_message(RoomPage{}));
    EXPECT_EQ(encode_quickly(EncodedPage{{listing_text, listing_text}, 7}),
              encode_message(RoomPage{{listing, listing}, "7"}));
    EXPECT_EQ(encode_quickly(EncodedLiveGames{{game_text, game_text}}), encode_message(LiveGames{{game, game}}));
}

}  // namespace
}  // namespace gomoku::proto
