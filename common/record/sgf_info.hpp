#pragma once

#include <map>

#include "common/record/sgf_syntax.hpp"

namespace gomoku::record {

/// The properties that tell of an SGF game as a whole, wherever on the main line they stand.
class SgfInfo {
public:
    explicit SgfInfo(Collector& collector) : collector_(collector) {}

    /// Ignores a property that is none of these, and one that is blank.
    void add(const SgfValue& value);

    /// Throws if the game is not five-in-a-row on a square board.
    int board_size(int needed, int game_line) const;

    /// Fills in all but the size and the moves. Precondition: the draft has those.
    void describe(Draft& draft) const;

private:
    struct Entry {
        std::string text;
        int line = 0;
    };

    const Entry* find(std::string_view property) const;

    /// Nothing if the property is absent, and with a warning if it is there but makes no sense.
    template <typename Parse>
    auto parsed(std::string_view property, Parse parse) const -> decltype(parse(property));

    void read_clock(Rules& rules) const;
    void read_result(Draft& draft) const;

    Collector& collector_;
    std::map<std::string, Entry, std::less<>> entries_;
    std::vector<Deed> decisions_;  ///< The opening's turns that place no stone.
};

}  // namespace gomoku::record
