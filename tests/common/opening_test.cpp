#include <gmock/gmock.h>

#include "common/match.hpp"
#include "common/symmetry.hpp"
#include "proto/vocabulary.hpp"
#include "tests/support/drawn.hpp"
#include "tests/support/openings.hpp"
#include "tests/support/points.hpp"

namespace gomoku::test {
namespace {

Seat seat_named(char letter) {
    return letter == 'A' ? Seat::first : Seat::second;
}

/// Reads one turn of an OpeningLine, for the task at hand.
Outcome take(Match& match, const std::string& turn) {
    std::string what = turn.substr(2);
    std::ranges::replace(what, ',', ' ');
    const auto apply = [&](const Action& action) { return match.apply(seat_named(turn.front()), action, {}); };
    if (const auto option = from_name<Option>(what)) return apply(action::Choose{option});
    if (std::isdigit(what.front()) != 0) return apply(action::Declare{std::stoi(what)});
    if (match.game().task().action == TurnAction::propose) return apply(action::Propose{points(what)});
    return apply(action::Move{at(what)});
}

/// Also checks that each state can be stored, and each turn taken back.
Match played(Rule rule, Opening opening, const std::string& turns) {
    Match match({.rule = rule, .opening = opening});
    match.start({});
    std::istringstream words(turns);
    for (std::string turn; words >> turn;) {
        const Game before = match.game();
        EXPECT_TRUE(std::holds_alternative<Change>(take(match, turn))) << turn;
        EXPECT_EQ(Match::restore(match.rules(), match.record()), match) << turn;
        Match undone = match;
        undone.take_back({});
        EXPECT_EQ(undone.game(), before) << turn;
    }
    return match;
}

TEST(Opening, EachRunsAsTheRulesSayAndNoUndoReachesIt) {
    for (const OpeningLine& line : opening_lines()) {
        SCOPED_TRACE(line.turns);
        const Match match = played(line.rule, line.opening, line.turns);
        EXPECT_EQ(match.black(), seat_named(line.ends_as_black));
        EXPECT_EQ(match.game().task().step, std::nullopt);
        EXPECT_EQ(match.game().opening().fifths(), std::nullopt);
        const action::MakeOffer undo{OfferKind::undo};
        EXPECT_EQ(match.check(other(match.black()), undo, {}), std::nullopt);
        EXPECT_EQ(match.check(match.black(), undo, {}), Refusal::nothing_to_undo);
    }
}

TEST(Opening, AreasHaveTheirSizes) {
    const auto allowed = [](Rule rule, Opening opening, const std::string& turns) {
        return played(rule, opening, turns).game().task().only.value().size();
    };
    EXPECT_EQ(allowed(Rule::standard, Opening::pro, ""), 1U);
    EXPECT_EQ(allowed(Rule::standard, Opening::pro, "A:h8 B:a1"), 225U - 25 - 1);
    EXPECT_EQ(allowed(Rule::standard, Opening::long_pro, "A:h8 B:h9"), 225U - 49);
    EXPECT_EQ(allowed(Rule::renju, Opening::rif, "A:h8"), 9U - 1);
    EXPECT_EQ(allowed(Rule::renju, Opening::rif, "A:h8 A:h9"), 25U - 2);
    const std::string three = "A:h8 B:white B:i9 A:black A:j8 B:white";
    EXPECT_EQ(allowed(Rule::renju, Opening::taraguchi10, three), 49U - 3);
    EXPECT_EQ(allowed(Rule::renju, Opening::taraguchi10, three + " B:k8 A:black"), 81U - 4);
}

TEST(Opening, RefusalsComeInTheProtocolsOrder) {
    const std::string four = "A:h8 A:h9 A:h10 B:white B:h7";
    Match declaring = played(Rule::renju, Opening::soosyrv8, four);
    EXPECT_EQ(take(declaring, "A:2"), Outcome(Refusal::not_your_turn));
    EXPECT_EQ(take(declaring, "B:z26"), Outcome(Refusal::wrong_action));
    for (const char* turn : {"B:0", "B:9"}) EXPECT_EQ(take(declaring, turn), Outcome(Refusal::not_allowed));

    Match choosing = played(Rule::renju, Opening::soosyrv8, four + " B:2");
    EXPECT_EQ(take(choosing, "A:place_two"), Outcome(Refusal::not_allowed));
    EXPECT_EQ(choosing.check(Seat::first, action::Choose{}, {}), Refusal::not_allowed);

    Match proposing = played(Rule::renju, Opening::soosyrv8, four + " B:2 A:black");
    EXPECT_EQ(take(proposing, "A:h8,z26,a1"), Outcome(Refusal::off_board));
    EXPECT_EQ(take(proposing, "A:h8"), Outcome(Refusal::occupied));
    for (const char* turn : {"A:g8", "A:g8,g8", "A:g8,i8", "A:g8,g9,g10"})
        EXPECT_EQ(take(proposing, turn), Outcome(Refusal::not_allowed)) << turn;
    take(proposing, "A:g8,i9");
    EXPECT_EQ(take(proposing, "B:i8"), Outcome(Refusal::not_allowed));
}

TEST(Opening, TheScoreFollowsTheSwapAndTheRematchTheOpener) {
    Match match = played(Rule::standard, Opening::swap, "A:a1 A:b2 A:c3 B:black");
    match.apply(Seat::first, action::Resign{}, {});
    EXPECT_EQ(match.game().result().value().winner, Color::black);
    EXPECT_EQ(match.score(), (PerSeat<double>{0, 1}));
    for (const Seat seat : both_seats) match.apply(seat, action::MakeOffer{OfferKind::rematch}, {});
    EXPECT_EQ(match.turn().value().seat, Seat::second);
}

TEST(Opening, WhoeverStallsLosesWhicheverStoneIsNext) {
    Match match = played(Rule::standard, Opening::swap2, "A:h8 A:i9 A:j8 B:place_two B:a1");
    match.expire(match.deadline().value());
    EXPECT_EQ(match.score(), (PerSeat<double>{1, 0}));
}

TEST(Symmetry, KeepsColoursApart) {
    EXPECT_THAT(symmetric_points(drawn({".....", ".....", ".OXO.", ".....", "....."})),
                testing::Contains(points("a1 a5 e1 e5")));
    EXPECT_THAT(symmetric_points(drawn({".....", ".....", ".OXX.", ".....", "....."})),
                testing::Contains(points("a1 a5")));
    EXPECT_THAT(symmetric_points(drawn({".....", "..O..", "..XX.", ".....", "....."})), testing::IsEmpty());
}

}  // namespace
}  // namespace gomoku::test
