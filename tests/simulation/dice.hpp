#pragma once

#include <algorithm>
#include <random>
#include <stdexcept>
#include <string>

#include "common/names.hpp"

namespace gomoku::test {

/// Gives the same numbers with every standard library, which the distributions of <random> do not.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    std::size_t below(std::size_t limit) { return engine_() % limit; }
    bool one_in(std::size_t chances) { return below(chances) == 0; }

    /// From 1 up to `count`; 1 if that is 0.
    int number(std::size_t count) { return 1 + static_cast<int>(below(std::max<std::size_t>(count, 1))); }

    template <typename T>
    T one_of(std::initializer_list<T> choices) {
        return std::data(choices)[below(choices.size())];
    }

    template <Named Enum>
    Enum any() {
        return names<Enum>.at(below(names<Enum>.size())).value;
    }

private:
    std::mt19937_64 engine_;
};

inline void require(bool promise_kept, const char* promise) {
    if (!promise_kept) throw std::runtime_error(promise);
}

}  // namespace gomoku::test
