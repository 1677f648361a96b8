#include <algorithm>
#include <utility>

#include "common/record/judge.hpp"
#include "common/record/sgf.hpp"
#include "common/record/sgf_info.hpp"
#include "common/record/text.hpp"

namespace gomoku::record {
namespace {

/// "tt", which is a pass on the boards that have no such point.
constexpr Point old_pass{19, 19};

/// Its row counts from the top, until the board's size is known.
struct SgfMove {
    Move move;
    Color color = Color::black;
    int line = 0;
    std::optional<Duration> time;
};

Point parse_sgf_point(std::string_view text, const SgfValue& value) {
    if (text.size() != 2 || !std::ranges::all_of(text, is_letter)) {
        throw Unreadable(value.line, phrase("{property} {text} is not a point such as hh",
                                            {{"property", value.property}, {"text", excerpt(text)}}));
    }
    const std::string letters = lower_case(text);
    return {letters[0] - 'a', letters[1] - 'a'};
}

void append(std::vector<SgfMove>& moves, const SgfMove& move) {
    if (moves.size() == max_moves) throw Unreadable(move.line, too_many_moves());
    moves.push_back(move);
}

class SgfGameReader {
public:
    SgfGameReader(int line, Collector& collector) : line_(line), collector_(collector), info_(collector) {}

    void take(const SgfValue& value) {
        if (value.property == "B" || value.property == "W") {
            const std::string text = value.text();
            const Move move = text.empty() ? Move() : parse_sgf_point(text, value);
            append(moves_, {move, value.property == "B" ? Color::black : Color::white, value.line});
        } else if (value.property == "AB" || value.property == "AW" || value.property == "AE") {
            take_setup(value);
        } else if (value.property == "XT") {
            const auto time = parse_integer(value.text());
            if (time >= 0 && !moves_.empty()) moves_.back().time = Duration(*time);
        } else {
            info_.add(value);
        }
    }

    Draft finish() && {
        play_setup_first();
        Draft draft{.line = line_};
        draft.record.rules.size = info_.board_size(needed_size(), line_);
        const bool has_times = std::ranges::any_of(moves_, [](const SgfMove& move) { return move.time.has_value(); });
        for (const SgfMove& move : moves_) {
            add_to(draft, move);
            if (has_times) draft.record.move_times.push_back(move.time.value_or(Duration::zero()));
        }
        info_.describe(draft);
        return draft;
    }

private:
    /// A point, or a rectangle such as "aa:cc".
    void take_setup(const SgfValue& value) {
        const std::string text = value.text();
        if (text.empty()) return;
        if (value.property == "AE" || !moves_.empty()) {
            throw Unreadable(value.line,
                             phrase("setup stones ({property}) change the board here, which no list of moves can hold",
                                    {{"property", value.property}}));
        }
        std::string_view rest = text;
        const Point first = parse_sgf_point(take_until(rest, ':'), value);
        const Point last = rest.empty() ? first : parse_sgf_point(rest, value);
        const Color color = value.property == "AB" ? Color::black : Color::white;
        for (int y = std::min(first.y, last.y); y <= std::max(first.y, last.y); ++y) {
            for (int x = std::min(first.x, last.x); x <= std::max(first.x, last.x); ++x) {
                append(color == Color::black ? black_setup_ : white_setup_, {Point{x, y}, color, value.line});
            }
        }
    }

    void play_setup_first() {
        const std::size_t blacks = black_setup_.size();
        const std::size_t whites = white_setup_.size();
        if (blacks + whites == 0) return;
        const int line = (blacks > 0 ? black_setup_ : white_setup_).front().line;
        const Phrase stones =
            phrase("the setup stones ({blacks} black, {whites} white)", {{"blacks", blacks}, {"whites", whites}});
        const bool next_move_fits = moves_.empty() || moves_.front().color == color_of_move(blacks + whites);
        if ((blacks != whites && blacks != whites + 1) || !next_move_fits) {
            throw Unreadable(
                line, phrase("{stones} cannot be put as moves of black and white in turn", {{"stones", stones}}));
        }
        collector_.warn(line, phrase("{stones} become the first moves, in an order that the file does not give",
                                     {{"stones", stones}}));
        moves_.insert(moves_.begin(), blacks + whites, SgfMove{});
        for (std::size_t index = 0; index < blacks + whites; ++index) {
            moves_[index] = (color_of_move(index) == Color::black ? black_setup_ : white_setup_)[index / 2];
        }
    }

    int needed_size() const {
        int needed = 0;
        for (const SgfMove& each : moves_) {
            if (each.move && each.move != old_pass) needed = std::max({needed, each.move->x + 1, each.move->y + 1});
        }
        return needed;
    }

    static void add_to(Draft& draft, const SgfMove& each) {
        const int size = draft.record.rules.size;
        const std::size_t index = draft.record.moves.size();
        Move move = each.move == old_pass && size <= old_pass.x ? Move() : each.move;
        if (move && std::max(move->x, move->y) >= size) {
            throw Unreadable(each.line, off_board_phrase(index, sgf_point(*move), size));
        }
        if (move) move->y = size - 1 - move->y;
        if (each.color != color_of_move(index)) {
            const Phrase cause =
                each.color == Color::white ? phrase("it is black's turn") : phrase("it is white's turn");
            throw Unreadable(each.line, phrase("{move} is illegal: {cause}",
                                               {{"move", move_phrase(index, move)}, {"cause", cause}}));
        }
        draft.add_move(move, each.line);
    }

    int line_;
    Collector& collector_;
    SgfInfo info_;
    std::vector<SgfMove> black_setup_;
    std::vector<SgfMove> white_setup_;
    std::vector<SgfMove> moves_;
};

}  // namespace

Reading read_sgf(std::string_view text, const ReadOptions& options) {
    Collector collector(options);
    SgfScanner scanner(text, collector);
    while (collector.wants_more() && scanner.find_tree()) {
        collector.collect([&] {
            SgfGameReader game(scanner.line(), collector);
            scanner.scan_tree([&game](const SgfValue& value) { game.take(value); });
            return std::move(game).finish();
        });
    }
    return std::move(collector).finish();
}

}  // namespace gomoku::record
