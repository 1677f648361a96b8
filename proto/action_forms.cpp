#include "proto/action_forms.hpp"

namespace gomoku::proto {

bool takes_a_turn(const Action& action) {
    return std::visit([]<typename Kind>(const Kind&) { return std::is_convertible_v<Kind, Deed>; }, action);
}

bool concerns_the_open_offer(const Action& action) {
    return std::holds_alternative<action::Answer>(action) || std::holds_alternative<action::Withdraw>(action);
}

}  // namespace gomoku::proto
