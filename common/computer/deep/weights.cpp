#include "common/computer/deep/weights.hpp"

#include <bit>

namespace gomoku::computer {

const Weights<std::int16_t>& learnt_weights() {
    static constexpr std::array<std::int16_t, weight_count> numbers{
#include "common/computer/deep/weights.inc"
    };
    static const auto weights = std::bit_cast<Weights<std::int16_t>>(numbers);
    return weights;
}

}  // namespace gomoku::computer
