#include "client/bot/play/player.hpp"

#include <algorithm>
#include <random>

#include <spdlog/spdlog.h>

#include "common/computer/computer.hpp"
#include "proto/error.hpp"

namespace gomoku::bot {
namespace {

/// The built-in opponent thinks on the event loop, so not for long.
constexpr Duration most_for_built_in{300};

bool is_step_of_swap2(const Game& game) {
    if (game.rules().opening != Opening::swap2 || game.opening().step() == nullptr) return false;
    return game.moves().empty() || game.opening().step()->action == TurnAction::choose;
}

/// Whether the turn is for a stone of one's own that may go anywhere: all that the protocol can ask for otherwise.
bool is_plain_move(const Game& game) {
    if (const Step* step = game.opening().step()) return step->name == StepName::anywhere;
    return std::ranges::any_of(game.board().empty_points(), [&](Point at) { return !game.check(action::Move{at}); });
}

Topic topic_of(const Game& game) {
    if (is_step_of_swap2(game)) return game.moves().empty() ? Topic::swap2_opening : Topic::swap2_choice;
    const bool has_pass = std::ranges::any_of(game.moves(), [](const Move& move) { return !move; });
    return has_pass ? Topic::move_after_pass : Topic::move;
}

/// The turns that an answer stands for. One to SWAP2BOARD may imply a choice.
std::vector<Deed> deeds_for(const Game& game, const std::vector<Point>& points) {
    constexpr std::array by_count_of_points{Option::black, Option::white, Option::place_two};
    std::vector<Deed> deeds;
    if (const Step* step = game.opening().step(); step != nullptr && step->action == TurnAction::choose) {
        deeds.emplace_back(action::Choose{by_count_of_points.at(points.size())});
    }
    for (const Point point : points) deeds.emplace_back(action::Move{point});
    return deeds;
}

std::optional<std::string> find_illegal(Game game, const std::vector<Deed>& deeds) {
    for (const Deed& deed : deeds) {
        if (const auto refusal = game.check(deed)) {
            const Point point = std::get<action::Move>(deed).at;
            const bool is_on_board = game.board().contains(point);
            return fmt::format("{} ({})", gomocup::write_point(point, game.board().size()),
                               is_on_board ? proto::to_error(*refusal, to_action(deed)).message : "off the board");
        }
        game.play(deed);
    }
    return std::nullopt;
}

}  // namespace

Player::Player(Engine& engine, const Pace& pace, OpeningBook book, std::function<void()> on_decision)
    : engine_(engine), pace_(pace), book_(std::move(book)), on_decision_(std::move(on_decision)) {}

void Player::follow(const proto::RoomState& room, Seat seat, const Game& game) {
    const bool is_new_game = room.game != room_.game;
    room_ = room;
    heard_ = Instant::clock::now();
    seat_ = seat;
    const auto turn = room.turn && room.turn->seat == seat ? std::optional(room.turn->id) : std::nullopt;
    if (turn == turn_ && !is_new_game) return;

    rest();
    game_ = game;
    turn_ = turn;
    if (is_new_game || !turn) planned_.clear();
    if (is_new_game) {
        has_been_restarted_ = false;
        engine_.begin_game();
    }
    if (turn) think();
}

void Player::rest() {
    engine_.cancel();
    decision_.reset();
    turn_.reset();
}

void Player::think() {
    const auto games_played = static_cast<std::size_t>(room_.score.first + room_.score.second);
    if (const auto stone = book_.next_stone(*game_, games_played)) {
        planned_.clear();
        decision_ = action::Move{*stone};
    } else if (!planned_.empty() && !game_->check(action::Move{planned_.front()})) {
        decision_ = action::Move{planned_.front()};
        planned_.pop_front();
    } else if (is_step_of_swap2(*game_) || is_plain_move(*game_)) {
        ask_engine();
    } else {
        ask_built_in();
    }
}

void Player::ask_engine() {
    Engine::Question question;
    question.stones = gomocup::stones_for_mover(*game_);
    question.topic = topic_of(*game_);
    question.budget = [this] { return budget(); };
    engine_.ask(std::move(question), [this](const Engine::Outcome& outcome) {
        take(outcome);
        if (decision_) on_decision_();
    });
}

void Player::ask_built_in() {
    const Instant deadline = Instant::clock::now() + std::min(budget().for_turn, most_for_built_in);
    const auto must_stop = [deadline] { return Instant::clock::now() >= deadline; };
    decision_ = to_action(computer::take_turn(*game_, computer::max_level, std::random_device()(), must_stop));
}

void Player::take(const Engine::Outcome& outcome) {
    if (const auto* answer = std::get_if<Engine::Answer>(&outcome)) {
        take_answer(answer->points);
    } else if (const auto* fault = std::get_if<Engine::Fault>(&outcome)) {
        take_fault(fault->what);
    } else {
        ask_built_in();
    }
}

void Player::take_answer(const std::vector<Point>& points) {
    const std::vector<Deed> deeds = deeds_for(*game_, points);
    if (const auto illegal = find_illegal(*game_, deeds)) {
        const std::string what = "plays an illegal point: " + *illegal;
        engine_.dismiss(what);
        take_fault(what);
        return;
    }
    decision_ = to_action(deeds.front());
    planned_.assign(points.end() - (std::ssize(deeds) - 1), points.end());
}

void Player::take_fault(const std::string& what) {
    if (has_been_restarted_) {
        spdlog::error("the engine {}; it was restarted once in this game, so it resigns", what);
        resign();
    } else {
        spdlog::warn("the engine {}; restarting it", what);
        has_been_restarted_ = true;
        ask_engine();
    }
}

TimeBudget Player::budget() const {
    if (!room_.clock || !room_.settings.clock) return budget_without_clock(pace_);
    return budget_on_clock(pace_, room_.clock->after(time_since(heard_)), seat_, room_.settings.clock->increment);
}

}  // namespace gomoku::bot
