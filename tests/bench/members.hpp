#pragma once

#include <cstdint>
#include <string>

// The accounts that fill-store makes, by their players' numbers.

namespace gomoku::bench {

inline std::string name_of_member(std::int64_t number) {
    return "Member" + std::to_string(number);
}

inline std::string token_of_member(std::int64_t number) {
    return std::to_string(number);
}

}  // namespace gomoku::bench
