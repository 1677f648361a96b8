#include "common/record/move_list.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/record/collector.hpp"
#include "common/record/text.hpp"

namespace gomoku::record {
namespace {

constexpr std::string_view pass_word = "pass";
constexpr std::string_view plain_separators = " \t\v\f\r,;.:-|/()[]\"'";
constexpr auto wide_separators =
    std::to_array<std::string_view>({"\u00A0", "\u200B", "\u202F", "\u3000", byte_order_mark, "，", "、", "；", "。",
                                     "：", "．", "–", "—", "→", "“", "”", "‘", "’"});
constexpr auto scores = std::to_array<std::string_view>({" 1/2-1/2", " 1-0", " 0-1"});

struct MoveNumber {
    std::int64_t value = 0;
    std::size_t moves_before = 0;  ///< On its line.

    /// Whether it counts the next move or the next pair, given the moves on earlier lines.
    bool fits(std::size_t earlier) const {
        const auto played = static_cast<std::int64_t>(earlier + moves_before);
        return value == played + 1 || value == played / 2 + 1;
    }
};

struct ListLine {
    int number = 0;
    std::vector<Move> moves;
    std::vector<MoveNumber> move_numbers;
    std::optional<Phrase> fault;  ///< Why the rest of the line could not be read.
};

void skip_separators(std::string_view& text) {
    for (;;) {
        text.remove_prefix(std::min(text.find_first_not_of(plain_separators), text.size()));
        if (text.empty() || is_letter(text.front())) return;
        const auto starts_text = [text](std::string_view separator) { return text.starts_with(separator); };
        const auto* wide = std::ranges::find_if(wide_separators, starts_text);
        if (wide == wide_separators.end()) return;
        text.remove_prefix(wide->size());
    }
}

/// Moves the first point, pass or number of the text into the line. False if it starts with something else.
bool take_item(std::string_view& text, ListLine& line) {
    if (starts_in_any_case(text, pass_word)) {
        text.remove_prefix(pass_word.size());
        line.moves.emplace_back();
        return true;
    }
    const std::string_view start = text;
    const std::size_t letters = take_while(text, is_letter).size();
    const std::string_view digits = take_while(text, is_digit);
    if (letters == 0) {
        const auto value = parse_integer(digits);
        if (value) line.move_numbers.push_back({*value, line.moves.size()});
        return value.has_value();
    }
    const auto point = parse_point(start.substr(0, letters + digits.size()));
    if (point) line.moves.emplace_back(point);
    return point.has_value();
}

class ListReader {
public:
    explicit ListReader(const ReadOptions& options) : collector_(options) {}

    Reading read(std::string_view text) && {
        for (Lines lines(text); !lines.at_end() && collector_.wants_more(); lines.advance()) {
            ListLine line = parse(lines.text(), lines.number());
            if (line.moves.empty() && line.move_numbers.empty() && !line.fault) continue;
            if (!continues_game(line)) start_game(line);
            try {
                add(line);
            } catch (const Unreadable& fault) {
                game_.reset();
                collector_.refuse(fault.note());
            }
        }
        end_game();
        if (games_ > 1 && longest_game_ == 1) collector_.warn(1, phrase("each line is read as a game of one move"));
        Reading reading = std::move(collector_).finish();
        if (games_ == 0 && !trim(text).empty()) {
            const Note& first = reading.errors.front();
            reading.errors = {note_at(
                first.line, phrase("this is no SGF, PSQ, JSON or move list: {cause}", {{"cause", first.phrase}}))};
        }
        return reading;
    }

private:
    ListLine parse(std::string_view text, int number) {
        ListLine line{.number = number};
        text = without_score(trim(take_until(text, '#')), number);
        for (skip_separators(text); !text.empty() && !line.fault; skip_separators(text)) {
            std::string_view item = text;
            if (!take_item(text, line))
                line.fault = phrase("{text} is not a move", {{"text", excerpt(take_until(item, ' '))}});
            if (std::max(line.moves.size(), line.move_numbers.size()) > max_moves + 1) line.fault = too_many_moves();
        }
        return line;
    }

    /// Sites differ on whose score comes first.
    std::string_view without_score(std::string_view text, int number) {
        for (const std::string_view score : scores) {
            if (!text.ends_with(score)) continue;
            collector_.warn(number, phrase("the score {score} is left out", {{"score", trim(score)}}));
            return text.substr(0, text.size() - score.size());
        }
        return text;
    }

    /// A game that numbers its moves may run over several lines, the last of which may be too short for a number.
    bool continues_game(const ListLine& line) const {
        if (!game_ || game_->record.moves.size() > 2 * numbers_in_game_) return false;
        if (line.move_numbers.empty()) {
            const bool numbers_each_move = game_->record.moves.size() == numbers_in_game_;
            return numbers_in_game_ > 1 && !numbers_each_move && !line.moves.empty() && line.moves.size() <= 2;
        }
        const MoveNumber& first = line.move_numbers.front();
        return !first.fits(0) && first.fits(game_->record.moves.size());
    }

    /// Removes the game's own number from the line, if it starts with that.
    void start_game(ListLine& line) {
        end_game();
        game_ = Draft{.line = line.number};
        numbers_in_game_ = 0;
        if (!line.moves.empty()) ++games_;
        std::vector<MoveNumber>& numbers = line.move_numbers;
        if (games_ > 1 && !numbers.empty() && numbers.front().moves_before == 0 && numbers.front().value == games_) {
            numbers.erase(numbers.begin());
        }
    }

    void add(const ListLine& line) {
        if (line.fault) throw Unreadable(line.number, *line.fault);
        if (line.moves.empty()) throw Unreadable(line.number, phrase("there are numbers here, but no move such as h8"));
        for (const MoveNumber& number : line.move_numbers) {
            if (number.fits(game_->record.moves.size())) continue;
            throw Unreadable(line.number, phrase("{number} is neither a move nor the next one's number",
                                                 {{"number", number.value}}));
        }
        numbers_in_game_ += line.move_numbers.size();
        for (const Move& move : line.moves) game_->add_move(move, line.number);
        longest_game_ = std::max(longest_game_, game_->record.moves.size());
    }

    void end_game() {
        if (!game_) return;
        collector_.collect([this] {
            int needed = 0;
            for (const Move& move : game_->record.moves) {
                if (move) needed = std::max({needed, move->x + 1, move->y + 1});
            }
            game_->record.rules.size = collector_.board_size(std::nullopt, needed, game_->line);
            return std::move(*game_);
        });
        game_.reset();
    }

    Collector collector_;
    std::optional<Draft> game_;
    std::size_t numbers_in_game_ = 0;
    std::int64_t games_ = 0;  ///< Faulty ones too.
    std::size_t longest_game_ = 0;
};

}  // namespace

Reading read_moves(std::string_view text, const ReadOptions& options) {
    return ListReader(options).read(text);
}

Written write_moves(const Record& record) {
    Written written;
    for (const Move& move : record.moves) {
        if (!written.text.empty()) written.text += ' ';
        written.text += move ? to_string(*move) : std::string(pass_word);
    }
    written.text += '\n';
    if (record.moves.empty()) written.warn(phrase("the game has no moves, so its line is empty"));
    return written;
}

}  // namespace gomoku::record
