// A game's result reaches the table and the ratings once, in the commit that archives it.

#include <cmath>

#include "tests/simulation/tournaments/parts.hpp"

namespace gomoku::test {
namespace {

using server::Tournament;

bool is_by_forfeit(tournament::Outcome outcome) {
    using enum tournament::Outcome;
    return outcome == opener_by_forfeit || outcome == other_by_forfeit || outcome == both_forfeit;
}

tournament::Outcome outcome_in_archive(const proto::ArchivedGame& game, const std::string& opener) {
    using enum tournament::Outcome;
    const proto::ResultState& result = game.result.value();
    if (result.reason == Reason::aborted) return both_forfeit;
    if (!result.winner) return draw;
    const bool has_opener_won = (result.winner == Color::black ? game.black : game.white).id == opener;
    if (result.cause == Cause::no_show) return has_opener_won ? opener_by_forfeit : other_by_forfeit;
    return has_opener_won ? opener_wins : other_wins;
}

class ResultCheck final : public Check {
public:
    ResultCheck(Stage& stage, const Chronicle& chronicle) : stage_(stage), events_(chronicle.events()) {}

    void on_write() override {
        for (const auto& [id, annals] : events_) {
            const auto stored = annals.stored();
            for (std::size_t& seen = versions_seen_.try_emplace(id, 1).first->second; seen < stored.size(); ++seen)
                check_step(stored[seen - 1], stored[seen]);
        }
    }

    void at_end() override {
        std::map<std::pair<std::string, Rule>, std::vector<proto::Participant>> rated;
        stage_.host.store().for_each_game([&](const proto::ArchivedGame& game) {
            const bool counts = game.settings.rated && game.moves.size() >= 2 && !forfeited_.contains(game.id) &&
                                game.result.value().reason != Reason::aborted;
            if (game.settings.rated && forfeited_.contains(game.id) && game.moves.size() >= 2)
                ++stage_.tally["rated games forfeited after two moves"];
            for (const proto::Participant& player : {game.black, game.white}) {
                require(counts || !player.rating_change, "only a rated game that was played changes a rating");
                require(!counts || !game.black.has_account || !game.white.has_account || player.rating_change,
                        "such a game does");
                if (player.rating_change) rated[{player.id, game.settings.rule.known().value()}].push_back(player);
            }
        });
        for (const auto& [whose, games] : rated) check_rating(whose.first, whose.second, games);
    }

private:
    void check_step(const Tournament& before, const Tournament& after) {
        std::set<std::string> games;
        for (int round = 1; round <= after.heading.round; ++round) {
            for (const proto::PairedGame& game : after.rounds.at(round - 1).games) {
                require(!game.game || games.insert(*game.game).second, "no game is in the table twice");
                const proto::PairedGame* earlier = find_game(before, round, game.board);
                if (earlier != nullptr && *earlier != game) check_change(after, *earlier, game);
                if (earlier == nullptr && game.is_decider) ++stage_.tally["deciding games"];
            }
        }
        if (after.heading.round > before.heading.round) check_new_round(after);
        if (before.heading.started && after.entrants.size() > before.entrants.size()) ++stage_.tally["late entries"];
    }

    void check_change(const Tournament& event, const proto::PairedGame& before, const proto::PairedGame& after) {
        require(before.opener == after.opener && before.other == after.other, "a board keeps its players");
        if (before.game != after.game) {
            const auto annulled = before.game ? stage_.host.store().find_game(*before.game) : std::nullopt;
            require(before.result || annulled.value().result.value().reason == Reason::aborted,
                    "a game that is replayed before its end is annulled");
        } else if (before.result) {
            require(after.is_ruled || !event.heading.plan.is_online, "only an arbiter changes a result");
            ++stage_.tally["corrections"];
        } else if (after.game) {
            check_ending(event, after);
        }
    }

    void check_ending(const Tournament& event, const proto::PairedGame& board) {
        const auto game = stage_.host.store().find_game(board.game.value());
        require(game.has_value(), "a board gets its result together with the archive");
        if (is_by_forfeit(board.result.value())) forfeited_.insert(game->id);
        auto expected = outcome_in_archive(*game, find_entrant(event, board.opener)->player.value());
        if (board.is_ruled && is_by_forfeit(*board.result)) {  // The archive has only the winner.
            using enum tournament::Outcome;
            if (expected == opener_wins) expected = opener_by_forfeit;
            if (expected == other_wins) expected = other_by_forfeit;
        }
        require(board.result == expected, "a board's first result is its game's");
        ++stage_.tally[board.is_ruled ? "results by a ruling" : "results by a game"];
    }

    void check_new_round(const Tournament& event) {
        const proto::Pairing& round = event.rounds.back();
        for (const proto::Entrant& entrant : event.entrants) {
            const auto boards = std::ranges::count_if(
                round.games, [&](const auto& game) { return game.seats(entrant.number) && !game.is_decider; });
            const auto byes = std::ranges::count(round.byes, entrant.number, &tournament::Bye::entrant);
            require(boards + byes <= 1, "nobody is in a round twice");
            if (byes > 0 && std::ranges::count(entrant.byes, event.heading.round, &proto::RequestedBye::round) > 0)
                ++stage_.tally["byes that were asked for"];
            const bool has_missed = event.heading.plan.check_in_from && !entrant.is_checked_in && entrant.is_withdrawn;
            if (has_missed && event.heading.round == 1) ++stage_.tally["missed check-ins"];
        }
    }

    void check_rating(const std::string& id, Rule rule, const std::vector<proto::Participant>& games) {
        const server::Player player =
            stage_.host.store().find_player(server::parse_player_id(id).value()).value().player;
        if (!player.is_member()) return;  // The account was deleted.
        const server::RatingRecord record = player.account()->rating_in(rule);
        require(std::cmp_equal(record.games, games.size()), "a rating has each game once");
        for (std::size_t index = 0; index < games.size(); ++index) {
            const auto next =
                index + 1 < games.size() ? games[index + 1].rating.value() : std::lround(record.rating.value);
            // The rating and its change are each rounded by themselves.
            require(std::abs(games[index].rating.value() + games[index].rating_change.value() - next) <= 1,
                    "each game starts from the rating that the one before has left");
            ++stage_.tally["changes of a rating"];
        }
    }

    Stage& stage_;
    const std::map<std::string, Annals>& events_;
    std::map<std::string, std::size_t> versions_seen_;  ///< By event.
    std::set<std::string> forfeited_;                   ///< The games that ended so.
};

}  // namespace

std::unique_ptr<Check> check_results(Stage& stage, const Chronicle& chronicle) {
    return std::make_unique<ResultCheck>(stage, chronicle);
}

}  // namespace gomoku::test
