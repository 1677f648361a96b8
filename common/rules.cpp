#include "common/rules.hpp"

namespace gomoku {

bool fits(Opening opening, Rule rule) {
    switch (opening) {
        case Opening::free: break;
        case Opening::pro:
        case Opening::long_pro:
        case Opening::swap:
        case Opening::swap2: return rule != Rule::renju;
        case Opening::rif:
        case Opening::yamaguchi:
        case Opening::soosyrv8:
        case Opening::taraguchi10: return rule == Rule::renju;
    }
    return true;
}

bool fits(int size, Rule rule, Opening opening) {
    if (size < min_board_size || size > max_board_size) return false;
    if (rule == Rule::renju) return size == 15;
    const bool needs_centre_and_space = opening == Opening::pro || opening == Opening::long_pro;
    return !needs_centre_and_space || (size % 2 == 1 && size >= 11);
}

}  // namespace gomoku
