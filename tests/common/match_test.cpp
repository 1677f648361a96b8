#include "common/match.hpp"

#include <set>

#include "tests/support/points.hpp"
#include "tests/support/property.hpp"

namespace gomoku::test {
namespace {

using enum OfferKind;
constexpr Seat first = Seat::first;
constexpr Seat second = Seat::second;

class MatchTest : public testing::Test {
protected:
    MatchTest() { match.start({}); }

    void play(const std::string& moves) {
        for (const Point point : points(moves)) {
            ASSERT_EQ(match.apply(match.turn().value().seat, action::Move{point}, now), Outcome(Change::move));
        }
    }

    Outcome offer(Seat seat, OfferKind kind) { return match.apply(seat, action::MakeOffer{kind}, now); }

    Outcome answer(bool accept) {
        const Offer pending = match.offer().value();
        return match.apply(other(pending.by), action::Answer{pending.id, accept}, now);
    }

    void agree(Seat seat, OfferKind kind) {
        ASSERT_EQ(offer(seat, kind), Outcome(Change::offer));
        answer(true);
    }

    Match match{Rules{}};
    Instant now;
};

TEST_F(MatchTest, TellsTheTimeOfEveryTurnAndWhatWasLeft) {
    using namespace std::chrono_literals;
    const Rules rules{.opening = Opening::swap, .clock = TimeControl{60s, 1s}};
    match = Match(rules);
    match.start(now);
    for (const char* move : {"h8", "i9", "j8"}) {
        now += 2s;
        play(move);
    }
    MatchRecord from_the_first_release = match.record();
    from_the_first_release.times_left.clear();
    now += 20s;
    match.apply(second, action::Choose{Option::black}, now);
    now += 3s;
    play("a1 a2");
    agree(second, undo);
    now += 5s;
    match.apply(second, action::Resign{}, now);
    EXPECT_EQ(match.timing(),
              (Timing{.decisions = {20s}, .left = {60s, 58s, 57s, 41s, 55s}, .left_at_end = {36s, 55s}}));

    match = Match::restore(rules, from_the_first_release).value();
    match.apply(second, action::Choose{Option::black}, now);
    EXPECT_EQ(match.timing(), Timing{.decisions = {28s}}) << "a list with a gap would mislead";
}

TEST_F(MatchTest, UndoTakesBackTheAskersMoveAndAnyReply) {
    play("h8 i9 g8");
    agree(first, undo);
    EXPECT_EQ(match.game().moves(), test::moves("h8 i9"));
    agree(first, undo);
    EXPECT_EQ(match.game().moves(), test::moves(""));
    EXPECT_EQ(offer(first, undo), Outcome(Refusal::nothing_to_undo));
    play("h8");
    EXPECT_EQ(offer(second, undo), Outcome(Refusal::nothing_to_undo));
}

TEST_F(MatchTest, TwoUndoRequestsDoNotMeet) {
    play("h8 i9");
    offer(first, undo);
    EXPECT_EQ(offer(second, undo), Outcome(Refusal::offer_pending));
}

TEST_F(MatchTest, EachGameAllowsFiveHundredUndos) {
    for (int count = 0; count < 500; ++count) {
        play("h8");
        agree(first, undo);
    }
    play("h8");
    EXPECT_EQ(offer(first, undo), Outcome(Refusal::undo_disabled));
    agree(first, rematch);
    play("h8");
    EXPECT_EQ(offer(first, undo), Outcome(Change::offer));
}

TEST_F(MatchTest, AnUndoRequestLapsesAtTheAskersOwnMoveToo) {
    play("h8 i9");
    offer(first, undo);
    play("g8");
    EXPECT_FALSE(match.offer());
}

TEST_F(MatchTest, DrawAndRestartOffersLapseOnlyWhenTheOtherPlayerMoves) {
    for (const auto& [kind, moves] : {std::pair{draw, points("a1 a2")}, std::pair{rematch, points("b1 b2")}}) {
        offer(first, kind);
        play(to_string(moves[0]));
        EXPECT_TRUE(match.offer());
        play(to_string(moves[1]));
        EXPECT_FALSE(match.offer());
    }
}

TEST_F(MatchTest, AWinningMoveClearsTheWinnersOwnOffer) {
    play("h8 a1 i8 a3 j8 a5 k8 a7");
    offer(first, draw);
    play("l8");
    EXPECT_FALSE(match.offer());
}

TEST_F(MatchTest, ADeclinedOfferWaitsTenSecondsOrAMove) {
    offer(first, draw);
    answer(false);
    now += Duration(9'999);
    EXPECT_EQ(offer(first, draw), Outcome(Refusal::too_soon));
    EXPECT_FALSE(match.check(first, action::MakeOffer{rematch}, now));
    EXPECT_FALSE(match.check(second, action::MakeOffer{draw}, now));
    now += Duration(1);
    EXPECT_EQ(offer(first, draw), Outcome(Change::offer));

    match.apply(first, action::Withdraw{}, now);
    EXPECT_EQ(offer(first, draw), Outcome(Refusal::too_soon));
    play("h8");
    EXPECT_EQ(offer(first, draw), Outcome(Change::offer));
}

TEST_F(MatchTest, ARematchSwapsColoursAndARestartDoesNot) {
    play(black_five);
    agree(second, rematch);
    EXPECT_EQ(match.black(), second);
    play("h8");
    agree(first, rematch);
    EXPECT_EQ(match.black(), second);
    EXPECT_EQ(match.score(), (PerSeat<double>{1, 0}));
}

TEST_F(MatchTest, TheScoreFollowsSeatsNotColours) {
    match.apply(second, action::Resign{}, now);
    agree(first, rematch);
    play(black_five);
    agree(first, rematch);
    offer(first, draw);
    EXPECT_EQ(offer(second, draw), Outcome(Change::draw));
    EXPECT_EQ(match.score(), (PerSeat<double>{1.5, 1.5}));
}

TEST_F(MatchTest, AFinishedGameOutlastsItsPlayerAndTheStayerOpensTheNext) {
    play(black_five);
    offer(first, rematch);
    match.vacate(first);
    EXPECT_EQ(match.status(), Status::finished);
    EXPECT_EQ(match.black(), first);
    EXPECT_FALSE(match.offer());
    EXPECT_EQ(offer(second, rematch), Outcome(Refusal::not_playing));

    match.start({});
    EXPECT_EQ(match.turn().value().seat, second);
    EXPECT_EQ(match.score(), (PerSeat<double>{0, 0}));
}

TEST_F(MatchTest, AnUndoToTheEmptyBoardFreesNoSeat) {
    EXPECT_TRUE(match.can_vacate());
    play("h8");
    agree(first, undo);
    EXPECT_FALSE(match.can_vacate());
}

TEST_F(MatchTest, TakingBackAWinReopensTheGameAndUnscoresIt) {
    play(black_five);
    EXPECT_EQ(match.take_back(now), Outcome(Change::undo));
    EXPECT_EQ(match.turn().value().seat, first);
    EXPECT_EQ(match.score(), (PerSeat<double>{0, 0}));
}

Action any_action(const Match& match) {
    const OfferId pending = match.offer() ? match.offer()->id : OfferId{};
    switch (*rc::gen::weightedElement<int>({{10, 0}, {4, 1}, {4, 2}, {1, 3}, {1, 4}})) {
        case 0: return action::Move{{*rc::gen::element(0, 1, 2, 3, 4, 5), *rc::gen::element(0, 1, 2, 3, 4)}};
        case 1: return action::MakeOffer{*rc::gen::element(undo, draw, rematch)};
        case 2: return action::Answer{pending, *rc::gen::arbitrary<bool>()};
        case 3: return action::Withdraw{};
        default: return action::Resign{};
    }
}

TEST(MatchProperty, ARefusalChangesNothingAndNoIdIsUsedTwice) {
    check_property(60, [] {
        Match match({.size = 5});
        match.start({});
        std::set<TurnId> turns{match.turn().value().id};
        std::set<OfferId> offers;
        for (int step = 0; step < 100; ++step) {
            const Match before = match;
            const Seat seat = *rc::gen::arbitrary<bool>() ? first : second;
            const Outcome outcome = match.apply(seat, any_action(match), Instant(std::chrono::seconds(step)));
            if (std::holds_alternative<Refusal>(outcome)) RC_ASSERT(match == before);
            if (outcome == Outcome(Change::offer)) RC_ASSERT(offers.insert(match.offer().value().id).second);
            if (match.turn() && match.game() != before.game()) RC_ASSERT(turns.insert(match.turn()->id).second);
        }
    });
}

}  // namespace
}  // namespace gomoku::test
