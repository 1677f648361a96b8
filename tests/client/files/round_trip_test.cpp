#include <random>
#include <set>

#include "client/files/files.hpp"
#include "tests/support/records.hpp"

namespace gomoku::test {
namespace {

constexpr auto awkward_names =
    std::to_array<std::string_view>({"",        "Ann",         "a]b",     "a\\",      "\\]",
                                     "Lee, Bo", "8,8,0",       "1,Renju", "42",       "-1",
                                     "h8",      "\"Al\"",      "\"",      "(;B[aa])", "Piskvorky 9x9, 0:0, 0",
                                     "CA[GBK]", "{\"games\":", "张三",    "Иван",     "José 😀",
                                     "1",       "homo-2"});

/// Plays games by chance, from a seed.
class GameMaker {
public:
    explicit GameMaker(unsigned seed) : random_(seed) {}

    record::Record make(Rule rule, Opening opening) {
        Game game(make_rules(rule, opening));
        for (int turns = below(3) == 0 ? below(12) : 70; turns > 0 && !game.result(); --turns) {
            Deed deed = make_deed(game);
            while (game.check(deed)) deed = make_deed(game);
            game.play(deed);
        }
        record::Record made{.rules = game.rules(), .opening = game.opening().deeds(), .moves = game.moves()};
        made.black = one_of(awkward_names);
        made.white = one_of(awkward_names);
        if (below(2) == 0) made.began = WallTime(Duration(below(2'000'000'000)) * 997);
        if (below(2) == 0) {
            while (made.move_times.size() < made.moves.size()) made.move_times.emplace_back(1 + below(99'999));
        }
        made.result = game.result() ? game.result() : make_ending();
        if (made.rules.clock)
            made.timing.left = make_times(made.opening.size() + made.moves.size() - game.opening().stones());
        if (made.rules.clock && made.result) made.timing.left_at_end = make_times(2);
        if (below(2) == 0) made.timing.decisions = make_times(made.opening.size() - game.opening().stones());
        return made;
    }

private:
    int below(std::size_t bound) { return static_cast<int>(random_() % bound); }

    template <typename List>
    typename List::value_type one_of(const List& list) {
        return list[below(list.size())];
    }

    std::vector<Duration> make_times(std::size_t count) {
        std::vector<Duration> times(count);
        for (Duration& time : times) time = Duration(below(99'999));
        return times;
    }

    Rules make_rules(Rule rule, Opening opening) {
        Rules rules{.rule = rule, .size = 0, .opening = opening, .undo = below(2) == 0};
        while (!is_playable(rules)) rules.size = below(max_board_size + 1);
        rules.fouls = one_of(names<Fouls>).value;
        if (below(2) == 0) return rules;
        rules.clock = TimeControl{Duration(1000 + below(999'999)), Duration(below(2) * below(9999))};
        if (below(2) == 0) rules.clock->per_turn = Duration(1000 + below(99'999));
        return rules;
    }

    /// It may be illegal. Most stones go near the centre, so that there are fives and fouls.
    Deed make_deed(const Game& game) {
        const int size = game.rules().size;
        const auto anywhere = [&] { return Point{below(size), below(size)}; };
        if (game.opening().step() == nullptr) {
            if (below(40) == 0) return action::Pass{};
            return action::Move{below(9) == 0 ? anywhere() : Point{size / 2 - 3 + below(7), size / 2 - 3 + below(7)}};
        }
        const Task task = game.task();
        if (task.action == TurnAction::move) return action::Move{task.only ? one_of(*task.only) : anywhere()};
        if (task.action == TurnAction::choose) return action::Choose{one_of(task.options)};
        if (task.action == TurnAction::declare) return action::Declare{1 + below(task.most_fifths)};
        action::Propose proposal;
        while (std::ssize(proposal.points) < game.opening().fifths()->count) proposal.points.push_back(anywhere());
        return proposal;
    }

    std::optional<Result> make_ending() {
        const Color winner = one_of(names<Color>).value;
        return one_of(std::vector<std::optional<Result>>{
            std::nullopt, Result{winner, Reason::resign}, Result{winner, Reason::time},
            Result{winner, Reason::abandoned}, Result{.reason = Reason::abandoned}, Result{.reason = Reason::agreement},
            Result{.reason = Reason::aborted}, Result{winner, Reason::arbiter}, Result{.reason = Reason::arbiter}});
    }

    std::mt19937 random_;
};

record::Record through(files::Format format, const record::Record& game, const record::ReadOptions& options = {}) {
    return only_game(files::read_bytes(files::write(game, format).text, options));
}

void expect_psq_keeps_its_part(const record::Record& game) {
    const record::Written written = files::write(game, files::Format::psq);
    ASSERT_EQ(written.error.has_value(), std::ranges::count(game.moves, Move()) > 0);
    if (written.error) return;
    const record::Record copy = through(files::Format::psq, game);
    EXPECT_EQ(std::tie(copy.moves, copy.move_times, copy.black, copy.white, copy.rules.rule, copy.rules.size),
              std::tie(game.moves, game.move_times, game.black, game.white, game.rules.rule, game.rules.size));
    EXPECT_TRUE(copy.result == game.result || !written.warnings.empty());
}

void expect_round_trips(const record::Record& game) {
    SCOPED_TRACE(files::write(game, files::Format::sgf).text);
    EXPECT_TRUE(through(files::Format::sgf, game) == game);
    EXPECT_TRUE(through(files::Format::json, game) == game);
    expect_psq_keeps_its_part(game);
    if (game.moves.empty()) return;
    const std::string list = files::write(game, files::Format::moves).text;
    EXPECT_EQ(files::read_bytes(list, {game.rules.rule, game.rules.size}).games.at(0).record.moves, game.moves);
}

TEST(RoundTrip, RandomGamesOfEveryRuleAndOpeningSurviveEachFormat) {
    GameMaker maker(5);
    std::set<Reason> endings;
    for (const auto& rule : names<Rule>) {
        for (const auto& opening : names<Opening>) {
            for (int count = 0; count < 10 && fits(opening.value, rule.value); ++count) {
                const record::Record game = maker.make(rule.value, opening.value);
                if (game.result) endings.insert(game.result->reason);
                expect_round_trips(game);
            }
        }
    }
    EXPECT_EQ(endings.size(), names<Reason>.size()) << "some way for a game to end was not tried";
}

TEST(RoundTrip, AwkwardNamesSurviveInEitherSeat) {
    for (const std::string_view name : awkward_names) {
        expect_round_trips({.black = std::string(name), .white = "Bo", .moves = {Point{7, 7}}});
        expect_round_trips({.black = "Иван", .white = std::string(name), .moves = {Point{7, 7}}});
    }
}

}  // namespace
}  // namespace gomoku::test
