#pragma once

#include <random>
#include <stdexcept>
#include <string>

namespace gomoku::test {

/// Gives the same numbers with every standard library, which the distributions of <random> do not.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    std::size_t below(std::size_t limit) { return engine_() % limit; }
    bool one_in(std::size_t chances) { return below(chances) == 0; }

private:
    std::mt19937_64 engine_;
};

inline void require(bool promise_kept, const char* promise) {
    if (!promise_kept) throw std::runtime_error(promise);
}

}  // namespace gomoku::test
