#pragma once

#include <string>

#include <gtest/gtest.h>

namespace gomoku::test {

/// A DamageReport for data that is sound.
inline void no_damage(const std::string& damage) {
    ADD_FAILURE() << damage;
}

}  // namespace gomoku::test
