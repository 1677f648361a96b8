#include <cstdlib>

#include "common/game.hpp"

int main() {
    gomoku::Game game({.rule = gomoku::Rule::standard, .size = 15});
    for (int x = 0; !game.result(); ++x) {
        game.play(gomoku::action::Move{{x, 0}});
        if (!game.result()) game.play(gomoku::action::Move{{x, 1}});
    }
    return game.moves().size() == 9 ? EXIT_SUCCESS : EXIT_FAILURE;
}
