#include "client/desktop/link/thinker.hpp"

#include <QRandomGenerator>
#include <condition_variable>

#include "common/computer/computer.hpp"

namespace gomoku::desktop {
namespace {

void sleep_unless_stopped(Duration time, const std::stop_token& token) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, token, time, [] { return false; });
}

}  // namespace

Thinker::Thinker(const Pace& pace) : pauses_(pace.pauses_before_moving) {
    const auto deliver = [this](const Deed& deed, const std::stop_token& token) {
        if (token.stop_requested()) return;  // stop() may have come while the deed waited in the queue.
        stop();
        emit decided(deed);
    };
    connect(this, &Thinker::found, this, deliver, Qt::QueuedConnection);
}

void Thinker::think(const Match& match, int level) {
    const TurnId turn = match.turn().value().id;
    if (turn_ == turn) return;
    start(match.game(), level, match);
    turn_ = turn;
}

void Thinker::think(const Game& game, int level) {
    start(game, level, Match(Rules{}));
}

void Thinker::start(const Game& game, int level, const Match& match) {
    stop();
    const Instant asked = Instant::clock::now();
    const Duration pause = pauses_ ? computer::pause_before_thinking(match, level, asked) : Duration::zero();
    const Instant deadline = asked + pause + computer::thinking_time(match, asked + pause);
    const std::uint64_t seed = QRandomGenerator::global()->generate64();
    search_ = std::jthread([this, game, level, seed, pause, deadline](const std::stop_token& token) {
        sleep_unless_stopped(pause, token);
        const auto must_stop = [&] { return token.stop_requested() || Instant::clock::now() >= deadline; };
        emit found(computer::take_turn(game, level, seed, must_stop), token);
    });
}

void Thinker::stop() {
    turn_.reset();
    search_ = {};  // Waits for the search, which heeds its token within about a millisecond.
}

}  // namespace gomoku::desktop
