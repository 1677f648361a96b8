#include "client/bot/engine/abilities.hpp"

namespace gomoku::bot {

bool Abilities::excuse_failure(Topic topic, bool has_hung) {
    if (verdicts_.contains(topic)) return false;
    if (topic == Topic::swap2_choice && !wants_owners_in_swap2_ && !has_hung) {
        wants_owners_in_swap2_ = true;
        return true;
    }
    verdicts_[topic] = false;
    if (topic == Topic::swap2_opening) verdicts_.try_emplace(Topic::swap2_choice, false);
    return true;
}

}  // namespace gomoku::bot
