#include "server/core/study/attempt.hpp"

#include <cmath>

namespace gomoku::server {
namespace {

/// In one study. It is far more than a school has, and keeps a link that gets about from filling the disk.
constexpr std::size_t most_solvers = 1000;

std::optional<proto::PuzzleRating> rate_first_try(const RatedPuzzle& puzzle, bool solved, Ledger& ledger) {
    constexpr double deviation_of_a_puzzle = 100;  // Its rating is only an estimate.
    const PlayerId solver = ledger.actor().id;
    PuzzleStore& puzzles = ledger.store().puzzles();
    if (!ledger.player(solver).is_member() || puzzles.first_try(solver, puzzle.id)) return std::nullopt;

    const RatingRecord before = puzzle_rating_of(solver, ledger.store());
    const rating::Rating opponent{static_cast<double>(puzzle.rating), deviation_of_a_puzzle};
    const RatingRecord after{rating::after_game(before.at(ledger.today()), opponent, solved ? 1 : 0), before.games + 1,
                             ledger.today()};
    puzzles.note_first_try(solver, puzzle.id, solved, after);
    proto::PuzzleRating shown = describe_puzzle_rating(after, ledger.today());
    shown.change = shown.rating - std::lround(before.rating.value);
    return shown;
}

void note_homework(const Attempt::Task& task, Attempt::Feat feat, Ledger& ledger) {
    StudyStore& studies = ledger.store().studies();
    const Player& solver = ledger.actor();
    const auto study = studies.find(task.study);
    const auto results = studies.results_of(task.study, solver.id);
    if (!study || study->owner == solver.id) return;
    const bool is_of_its_class = class_of(solver) != nullptr && class_of(solver)->id == study->school_class;
    if (results.empty() && !is_of_its_class && studies.solvers_of(task.study).size() >= most_solvers) return;

    const auto earlier = std::ranges::find(results, task.number, &proto::TaskResult::task);
    proto::TaskResult result = earlier != results.end() ? *earlier : proto::TaskResult{task.number};
    if (result.is_solved) return;
    result.is_solved = feat == Attempt::Feat::solved;
    result.misses += feat == Attempt::Feat::missed ? 1 : 0;
    result.had_help = result.had_help || feat == Attempt::Feat::helped;
    const Player owner = ledger.player(study->owner);
    if (studies.set_result(task.study, solver.id, result) && may_see(&owner, solver))
        ledger.tell(StudyNews{task.study, proto::HomeworkTried{task.study, person_of(solver), result}});
}

}  // namespace

std::optional<proto::PuzzleRating> Attempt::count(Feat feat, Ledger& ledger) {
    if (const auto* task = std::get_if<Task>(&stake)) note_homework(*task, feat, ledger);
    if (!std::holds_alternative<RatedPuzzle>(stake)) return std::nullopt;
    return rate_first_try(std::get<RatedPuzzle>(std::exchange(stake, {})), feat == Feat::solved, ledger);
}

RatingRecord puzzle_rating_of(PlayerId player, Store& store) {
    return store.puzzles().rating_of(player).value_or(RatingRecord{.rating = {.value = 1200}});
}

proto::PuzzleRating describe_puzzle_rating(const RatingRecord& record, WallTime today) {
    return {static_cast<int>(std::max(0L, std::lround(record.rating.value))), rating::is_provisional(record.at(today)),
            record.games};
}

}  // namespace gomoku::server
