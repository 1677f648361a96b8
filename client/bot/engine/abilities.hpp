#pragma once

#include <cstdint>
#include <map>

namespace gomoku::bot {

/// What an engine may be asked about.
enum class Topic : std::uint8_t {
    move,
    move_after_pass,  ///< Engines that tell their colour by counting the stones may refuse the board.
    swap2_opening,    ///< SWAP2BOARD with no stones.
    swap2_choice,
};

/// Which questions an engine takes, and in which form, as found out by trying.
class Abilities {
public:
    bool lacks(Topic topic) const { return verdicts_.contains(topic) && !verdicts_.at(topic); }

    /// Rapfi refuses bare points in SWAP2BOARD, and AlphaGomoku any others.
    bool wants_owners_in_swap2() const { return wants_owners_in_swap2_; }

    void note_answer(Topic topic) { verdicts_[topic] = true; }

    /// False if the engine is at fault, since it must answer this or has done so before. Otherwise it is asked in
    /// another form, or no more. After a hang there is no time for another form.
    bool excuse_failure(Topic topic, bool has_hung);

private:
    std::map<Topic, bool> verdicts_{{Topic::move, true}};
    bool wants_owners_in_swap2_ = false;
};

}  // namespace gomoku::bot
