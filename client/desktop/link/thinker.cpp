#include "client/desktop/link/thinker.hpp"

#include <QRandomGenerator>

#include "common/computer/computer.hpp"

namespace gomoku::desktop {

Thinker::Thinker() {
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
    think(match.game(), level, computer::thinking_time(match, Instant::clock::now()));
    turn_ = turn;
}

void Thinker::think(const Game& game, int level, Duration time) {
    stop();
    const Instant deadline = Instant::clock::now() + time;
    const std::uint64_t seed = QRandomGenerator::global()->generate64();
    search_ = std::jthread([this, game, level, seed, deadline](const std::stop_token& token) {
        const auto must_stop = [&] { return token.stop_requested() || Instant::clock::now() >= deadline; };
        emit found(computer::take_turn(game, level, seed, must_stop), token);
    });
}

void Thinker::stop() {
    turn_.reset();
    search_ = {};  // Waits for the search, which heeds its token within about a millisecond.
}

}  // namespace gomoku::desktop
