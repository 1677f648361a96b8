#pragma once

#include <string>
#include <vector>

#include "common/rules.hpp"

namespace gomoku::test {

/// One way through an opening, and one move more. Each turn is who takes it (A opens) and what: a point, an option, a
/// number, or points joined by commas.
struct OpeningLine {
    Rule rule;
    Opening opening;
    std::string turns;
    char ends_as_black;
};

inline std::vector<OpeningLine> opening_lines() {
    using enum Opening;
    return {
        {Rule::standard, pro, "A:h8 B:a1 A:k8 B:c3", 'A'},
        {Rule::caro, long_pro, "A:h8 B:h9 A:l8 B:c3", 'A'},
        {Rule::freestyle, swap, "A:a1 A:b2 A:o15 B:black A:c3", 'B'},
        {Rule::standard, swap2, "A:h8 A:i9 A:j8 B:white B:c3", 'A'},
        {Rule::standard, swap2, "A:h8 A:i9 A:j8 B:place_two B:a1 B:a3 A:white A:c3", 'B'},
        {Rule::renju, rif, "A:h8 A:h9 A:j10 B:black A:a1 B:g8,i8 A:i8 A:c3", 'B'},
        {Rule::renju, yamaguchi, "A:h8 A:i9 A:f6 A:3 B:white B:g7 A:a2,a3,a4 B:a3 B:c3", 'A'},
        {Rule::renju, soosyrv8, "A:h8 A:h9 A:h10 B:black A:h7 A:1 B:white A:g8 B:g8 B:c3", 'A'},
        {Rule::renju, taraguchi10, "A:h8 B:black A:i9 B:white A:j8 B:white B:k8 A:white B:l12 A:black B:c3", 'A'},
        {Rule::renju, taraguchi10,
         "A:h8 B:white B:i9 A:black A:j8 B:white B:k8 A:propose A:a1,a2,a3,a4,a5,a6,a7,a8,a9,a10 B:a7 B:c3", 'A'},
    };
}

}  // namespace gomoku::test
