#pragma once

#include <map>

#include "common/record/sgf_syntax.hpp"

namespace gomoku::record {

/// The properties that tell of an SGF game as a whole, wherever on the main line they stand.
class SgfInfo {
public:
    static bool takes(std::string_view property);

    explicit SgfInfo(Collector& collector) : collector_(collector) {}

    /// Ignores a property that is none of these, and one that is blank.
    void add(const SgfValue& value);

    /// Throws if the game is not five-in-a-row on a square board.
    int board_size(int needed, int game_line) const;

    /// Fills in all but the size and the moves. What a Record cannot hold goes to the root of the draft's tree.
    void describe(Draft& draft, const MainLine& main_line);

private:
    struct Entry {
        std::string text;
        int line = 0;
    };

    const Entry* find(std::string_view property) const;
    std::string text_of(std::string_view property) const;
    void keep(std::string_view property);

    /// Nothing if the property is absent. If it makes no sense, it is also kept, with a warning.
    template <typename Parse>
    auto parsed(std::string_view property, Parse parse) -> decltype(parse(property));

    void read_date(Record& record);
    void read_rule(Draft& draft);
    void read_clock(Rules& rules);
    void read_timing(Record& record, const MainLine& main_line);
    void read_result(Draft& draft);

    Collector& collector_;
    std::map<std::string, Entry, std::less<>> entries_;
    std::vector<Deed> decisions_;  ///< The opening's turns that place no stone.
    Properties kept_;
};

}  // namespace gomoku::record
