#include "server/core/study/puzzle_handlers.hpp"

#include "server/core/study/diagrams.hpp"
#include "server/core/study/puzzle_book.hpp"
#include "server/core/study/studies.hpp"
#include "server/core/study/study_hall.hpp"

namespace gomoku::server {
namespace {

using analysis::Exercise;

/// A move is marked by its nodes alone, so that a busy server gives the same grade. This keeps that under a second.
constexpr int nodes_for_a_move = 500'000;

proto::PuzzleOpened describe(const Exercise& exercise, std::optional<analysis::Means> means) {
    const Game& game = exercise.game();
    return {diagram_of(game), game.to_move(), forbidden_in(game), means,
            static_cast<int>(exercise.solution().size() + 1) / 2};
}

/// One that the solver has not tried, while there is any.
std::string choose_puzzle(const request::OpenPuzzle& request, std::uint64_t random_bits, const Ledger& ledger) {
    Store& store = ledger.store();
    const PlayerId solver = ledger.actor().id;
    const int own_rating = describe_puzzle_rating(puzzle_rating_of(solver, store), ledger.today()).rating;
    std::vector<RatedPuzzle> puzzles =
        puzzles_near(request.rule, request.rating.value_or(own_rating), random_bits, store);
    const std::string nearest = puzzles.at(0).id;
    const std::set<std::string> seen(request.except.begin(), request.except.end());
    std::erase_if(puzzles, [&](const RatedPuzzle& each) { return seen.contains(each.id); });
    const auto fresh = std::ranges::find_if(
        puzzles, [&](const RatedPuzzle& each) { return !store.puzzles().first_try(solver, each.id); });
    if (fresh != puzzles.end()) return fresh->id;
    return puzzles.empty() ? nearest : puzzles.front().id;
}

void open_puzzle(const request::OpenPuzzle& request, std::uint64_t random_bits, Ledger& ledger) {
    std::string id = request.puzzle.value_or("");
    if (!request.puzzle)
        id = request.daily ? puzzle_of_the_day(ledger.today()) : choose_puzzle(request, random_bits, ledger);
    const auto found = find_puzzle(id, ledger.store());
    if (!found) throw no_such_puzzle();
    const auto& [game, solution, rating] = found->puzzle;

    Attempt attempt{Exercise::to_win(game, solution.line)};
    proto::PuzzleOpened message = describe(attempt.exercise, solution.by);
    message.puzzle = id;
    message.rating = rating;
    if (!circle_of(ledger.actor())) message.game = found->game;
    if (const Player& solver = ledger.actor(); solver.is_member()) {
        message.was_solved = ledger.store().puzzles().first_try(solver.id, id);
        message.mine = describe_puzzle_rating(puzzle_rating_of(solver.id, ledger.store()), ledger.today());
        if (!message.was_solved) attempt.stake = RatedPuzzle{id, rating};
    }
    ledger.result.message = std::move(message);
    ledger.result.for_handler = std::move(attempt);
}

void open_task(const request::OpenTask& request, Ledger& ledger) {
    const auto tasks = ledger.store().studies().tasks_of(visible_study(request.study, ledger).id);
    const auto task = std::ranges::find(tasks, request.task, &proto::HomeworkTask::number);
    if (task == tasks.end()) throw no_such_puzzle();
    const Game game = unfinished_game_of(task->position);
    const Attempt attempt{
        task->solution ? Exercise::to_win(game, task->solution->line) : Exercise::to_answer(game, task->answers),
        Attempt::Task{request.study, request.task}};
    ledger.result.message =
        describe(attempt.exercise, task->solution ? std::optional(task->solution->by) : std::nullopt);
    ledger.result.for_handler = attempt;
}

const Attempt& unsolved_attempt_of(const Call& call) {
    const auto found = call.realm.study->attempts.find(call.caller.connection);
    if (found == call.realm.study->attempts.end() || found->second.exercise.solution().empty())
        throw wrong_action("open a puzzle first", "no_puzzle");
    return found->second;
}

/// Ends the errand with the message, after a transaction if the feat counts for anything.
void answer_with(auto message, Attempt attempt, std::optional<Attempt::Feat> feat, Ledger& ledger) {
    if (!feat || std::holds_alternative<std::monostate>(attempt.stake)) {
        ledger.result.message = std::move(message);
        ledger.result.for_handler = std::move(attempt);
        return;
    }
    ledger.result.next = transaction([message, attempt, feat](Ledger& writing) mutable {
        message.mine = attempt.count(*feat, writing);
        writing.result.message = message;
        writing.result.for_handler = attempt;
    });
}

}  // namespace

Verdict keep_attempt(const Call& call, ErrandResult& result) {
    call.realm.study->attempts.insert_or_assign(call.caller.connection,
                                                std::any_cast<Attempt>(std::move(result.for_handler)));
    return std::nullopt;
}

Errand Handler<request::OpenPuzzle>::errand() const {
    return {Lane::browsing, std::bind_front(open_puzzle, request, realm.effects.random())};
}

Errand Handler<request::OpenTask>::errand() const {
    return {Lane::browsing, std::bind_front(open_task, request)};
}

Verdict Handler<request::OpenTask>::conclude(ErrandResult& result) const {
    realm.players.note_debut(me());  // So that a guest stays in the teacher's table.
    return keep_attempt(*this, result);
}

Errand Handler<request::PuzzleMove>::errand() const {
    const Attempt& before = unsolved_attempt_of(*this);
    const action::Move move{request.at};
    if (const auto refusal = before.exercise.game().check(move)) throw Refused(proto::to_error(*refusal, move));
    return {before.exercise.needs_search(move.at) ? Lane::analysing : Lane::browsing,
            [before, move, stop = realm.study->analyst.token_of(caller.connection)](Ledger& ledger) {
                Attempt attempt = before;
                const auto [grade, reply] =
                    attempt.exercise.try_move(move.at, {nodes_for_a_move, [&stop] { return stop.stop_requested(); }});
                proto::PuzzleStep step{grade};
                if (reply) step.reply = reply;
                std::optional<Attempt::Feat> feat;
                if (grade == analysis::Grade::wrong) feat = Attempt::Feat::missed;
                if (grade == analysis::Grade::solved) {
                    feat = Attempt::Feat::solved;
                } else {
                    step.forbidden = forbidden_in(attempt.exercise.game());
                }
                answer_with(std::move(step), std::move(attempt), feat, ledger);
            }};
}

Errand Handler<request::PuzzleHelp>::errand() const {
    const Attempt& attempt = unsolved_attempt_of(*this);
    proto::PuzzleSolution message{attempt.exercise.solution()};
    if (!request.whole) message.line.resize(1);
    return {Lane::browsing,
            [attempt, message](Ledger& ledger) { answer_with(message, attempt, Attempt::Feat::helped, ledger); }};
}

}  // namespace gomoku::server
