#include "common/record/move_list.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/record/collector.hpp"
#include "common/record/losses.hpp"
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
    std::optional<Phrase> fault;  ///< About the first word that could not be read.
    std::size_t faulty_words = 0;

    /// As against a line that has its game's number, and then only moves.
    bool starts_numbered_game() const {
        return !move_numbers.empty() && move_numbers.front().value == 1 && move_numbers.front().moves_before == 0 &&
               moves.size() + faulty_words <= 2 * move_numbers.size();
    }

    /// Whether it can be a later line of a game that numbers its moves.
    bool may_be_a_tail() const {
        return (move_numbers.empty() || move_numbers.front().value > 1) && moves.size() <= 2 * move_numbers.size() + 2;
    }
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
        Lines lines(text);
        for (collector_.skip_title(lines, has_moves); !lines.at_end() && collector_.wants_more(); lines.advance()) {
            ListLine line = parse(lines.text(), lines.number());
            if (line.moves.empty() && line.move_numbers.empty() && !line.fault) continue;
            if (is_broken_ && line.may_be_a_tail()) continue;
            if (!continues_game(line)) start_game(line);
            try {
                add(line);
            } catch (const Unreadable& fault) {
                is_broken_ = numbers_in_game_ > 0 || line.starts_numbered_game();
                game_.reset();
                collector_.refuse(fault.note());
            }
        }
        end_game();
        if (games_ > 1 && longest_game_ == 1) collector_.warn(1, phrase("each line is read as a game of one move"));
        Reading reading = std::move(collector_).finish();
        if (games_ == 0 && !trim(text).empty()) {
            const Note& first = reading.errors.front();
            reading.errors = {
                note_at(first.line, phrase("this is no SGF, PSQ, JSON or move list, nor another known format: {cause}",
                                           {{"cause", first.phrase}}))};
        }
        return reading;
    }

private:
    ListLine parse(std::string_view text, int number) {
        ListLine line{.number = number};
        text = without_score(trim(take_until(text, '#')), number);
        for (skip_separators(text); !text.empty(); skip_separators(text)) {
            if (std::string_view item = text; !take_item(text, line)) {
                const std::string_view word = take_until(item, ' ');
                if (line.faulty_words++ == 0) line.fault = phrase("{text} is not a move", {{"text", excerpt(word)}});
                text = item;
            }
            if (std::max(line.moves.size(), line.move_numbers.size()) > max_moves + 1) {
                if (!line.fault) line.fault = too_many_moves();
                break;
            }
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
        const bool follows_longer_game =
            game_ && game_->record.moves.size() > 1 && game_->move_lines.back() + 1 == line.number;
        if (follows_longer_game && line.moves.size() == 1 && !line.fault) {
            collector_.warn(line.number,
                            phrase("this is read as a game of one move, but may be the end of the line above"));
        }
        end_game();
        game_ = Draft{.line = line.number};
        is_broken_ = false;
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
            game_->record.rules.size = collector_.board_size_for(*game_);
            return std::move(*game_);
        });
        game_.reset();
    }

    Collector collector_;
    std::optional<Draft> game_;
    bool is_broken_ = false;  ///< The last game was refused, and numbers its moves: more lines may belong to it.
    std::size_t numbers_in_game_ = 0;
    std::int64_t games_ = 0;  ///< Faulty ones too.
    std::size_t longest_game_ = 0;
};

}  // namespace

bool has_moves(std::string_view text) {
    ListLine line;
    bool has_other_words = false;
    text = take_until(text, '#');
    for (skip_separators(text); !text.empty(); skip_separators(text)) {
        if (!take_item(text, line)) {
            has_other_words = true;
            take_word(text);
        }
        if (line.moves.size() > (has_other_words ? 1 : 0)) return true;
    }
    return false;
}

Reading read_moves(std::string_view text, const ReadOptions& options) {
    return ListReader(options).read(text);
}

std::string join_moves(const std::vector<Move>& moves) {
    std::string text;
    for (const Move& move : moves) text.append(text.empty() ? "" : " ").append(move ? to_string(*move) : pass_word);
    return text;
}

Written write_moves(const Record& record) {
    Written written{.text = join_moves(record.moves) + '\n'};
    warn_of_losses(written, phrase("a move list"), parts_of(record));
    if (record.moves.empty()) written.warn(phrase("the game has no moves, so its line is empty"));
    return written;
}

}  // namespace gomoku::record
