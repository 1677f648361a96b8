#include "common/record/playok.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "common/names.hpp"
#include "common/numbers.hpp"
#include "common/record/collector.hpp"
#include "common/record/dates.hpp"
#include "common/record/words.hpp"

namespace gomoku::record {
namespace {

constexpr std::size_t stones_before_a_choice = 3;
constexpr std::size_t stones_after_two_more = 5;

/// Such as [Black "otter7"].
bool is_tag(std::string_view line) {
    if (!line.starts_with('[')) return false;
    line.remove_prefix(1);
    return !take_while(line, is_letter).empty() && trim_front(line).starts_with('"');
}

/// Without its tags, such a game differs from a move list only by its choice of colour.
bool has_choice_of_colour(std::string_view line) {
    constexpr std::array choices{" black 3.", " white 3.", " -- 4. black", " -- 4. white"};
    const std::string_view turns = line.substr(0, line.find('#'));
    return turns.starts_with("1.") && std::ranges::any_of(choices, [turns](const char* choice) {
               return turns.find(choice) != std::string_view::npos;
           });
}

bool is_score(std::string_view word) {
    return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "*";
}

/// Walks through a text's words, whatever its lines.
class WordWalker {
public:
    explicit WordWalker(std::string_view text) : lines_(text), rest_(lines_.text()) {}

    bool at_end() const { return rest_.empty(); }
    int line() const { return lines_.number(); }
    std::string_view rest() const { return rest_; }  ///< Of the line.

    std::string_view take() {
        const std::string_view word = take_word(rest_);
        go_on_with(rest_);
        return word;
    }

    void go_on_with(std::string_view rest_of_line) {
        rest_ = trim_front(rest_of_line);
        if (!rest_.empty()) return;
        lines_.advance();
        rest_ = lines_.text();
    }

private:
    Lines lines_;
    std::string_view rest_;
};

class PlayOkGameReader {
public:
    PlayOkGameReader(WordWalker& words, Collector& collector) : words_(words), collector_(collector) {}

    /// Goes to the game's end, even if it throws.
    Draft read() && {
        draft_.line = words_.line();
        while (is_tag(words_.rest()) && !tags_.contains(tag_name())) take_tag();
        for (bool is_first = true; !words_.at_end() && !is_tag(words_.rest()) && score_.empty(); is_first = false) {
            if (!is_first && words_.rest().starts_with("1.")) break;
            line_ = words_.line();
            take(lower_case(words_.take()));
        }
        if (fault_) throw Unreadable(fault_->line, fault_->phrase);
        describe();
        return std::move(draft_);
    }

private:
    std::string tag_name() const { return lower_case(trim(words_.rest().substr(1, words_.rest().find('"') - 1))); }

    void take_tag() {
        std::string_view rest = words_.rest();
        take_until(rest, '"');
        const std::size_t end = std::min(rest.find("\"]"), rest.rfind('"'));
        const std::string_view value = rest.substr(0, end);
        tags_.emplace(tag_name(), value == "?" || value == "-" ? "" : value);
        rest.remove_prefix(value.size());
        take_until(rest, ']');
        words_.go_on_with(rest);
    }

    /// Takes it out of those that are still to be told. Empty if there is none.
    std::string tag(const std::string& name) { return std::exchange(tags_[name], {}); }

    void take(std::string_view word) {
        if (is_score(word)) {
            score_ = word;
        } else if (!fault_ && !take_turn(word)) {
            fault_ =
                note_at(line_, phrase("{text} is neither a move nor the next one's number", {{"text", excerpt(word)}}));
        }
    }

    bool take_turn(std::string_view word) {
        if (word.find('.') != std::string_view::npos && parse_integer(take_until(word, '.')) != turns_ / 2 + 1)
            return false;
        if (word.empty()) return true;
        const bool is_openers_turn = turns_++ % 2 == 0;
        if (const auto chosen = from_name<Color>(word)) {
            opener_ = is_openers_turn ? *chosen : other(*chosen);
            note_swap2(*chosen);
            return true;
        }
        const auto point = parse_point(word);
        if (point && draft_.record.moves.size() < max_moves) {
            draft_.add_move(point, line_);
            return true;
        }
        return word == "--";  // It takes a turn, but is no pass: the colours still alternate.
    }

    void note_swap2(Color chosen) {
        Record& record = draft_.record;
        const bool fits_swap2 =
            record.moves.size() == stones_before_a_choice || record.moves.size() == stones_after_two_more;
        if (!fits_swap2 || !record.opening.empty()) return;
        record.rules.opening = Opening::swap2;
        for (const Move& move : record.moves) {
            if (record.opening.size() == stones_before_a_choice)
                record.opening.emplace_back(action::Choose{Option::place_two});
            record.opening.emplace_back(action::Move{move.value()});
        }
        record.opening.emplace_back(action::Choose{chosen == Color::black ? Option::black : Option::white});
    }

    /// The tags Black and Result speak of the opener, whichever colour they ended with.
    void describe() {
        Record& record = draft_.record;
        for (const std::string side : {"black", "white"}) draft_.add_remark(tags_[side] + " Elo", tag(side + "elo"));
        record.black = tag(opener_ == Color::black ? "black" : "white");
        record.white = tag(opener_ == Color::black ? "white" : "black");
        record.event = tag("event");
        record.round = tag("round");
        record.place = tag("site");
        record.began = start_of_day_in(tags_["date"]);
        if (record.began) tags_.erase("date");
        describe_rules();
        describe_result();
        for (const auto& [name, value] : tags_) draft_.add_remark(capitalised(name), value);  // Time names no zone.
    }

    void describe_rules() {
        draft_.rule = rule_named(tags_["rule"]).value_or(Rule::standard);
        const std::string type = tag("gametype");  // Such as "61,15".
        std::string_view size = type;
        take_until(size, ',');
        const auto stated = parse_integer(size);
        Rules& rules = draft_.record.rules;
        rules.size = stated ? collector_.board_size(stated, 0, draft_.line) : collector_.board_size_for(draft_);
        const std::chrono::seconds time(parse_number<int>(tags_["timecontrol"]).value_or(0));
        if (time < TimeControl::shortest || time > TimeControl::longest) return;
        rules.clock = TimeControl{time};
        tags_.erase("timecontrol");
    }

    void describe_result() {
        const std::string tagged = tag("result");
        if (score_.empty() && !tagged.empty()) {
            collector_.warn(draft_.line, phrase("the game's moves do not end in a score, so it may be cut short"));
        } else if (!tagged.empty() && tagged != score_) {
            collector_.warn(draft_.line, phrase("the score {score} is left out", {{"score", score_}}));
        }
        const std::string& score = tagged.empty() ? score_ : tagged;
        if (score == "1-0") draft_.set_winner(opener_);
        if (score == "0-1") draft_.set_winner(other(opener_));
        if (score == "1/2-1/2") draft_.set_winner(std::nullopt);
    }

    WordWalker& words_;
    Collector& collector_;
    Draft draft_;
    std::map<std::string, std::string> tags_;
    int line_ = 0;  ///< Of the word in hand.
    std::int64_t turns_ = 0;
    Color opener_ = Color::black;
    std::string score_;
    std::optional<Note> fault_;
};

}  // namespace

bool looks_like_playok(std::string_view text) {
    const auto has_tag = [text](const char* start) { return text.find(start) != std::string_view::npos; };
    const bool has_playoks_tags = has_tag("[Black ") || has_tag("[GameType ") || has_tag("\"PlayOK\"");
    return first_after_title(Lines(text), has_playoks_tags ? is_tag : has_choice_of_colour).has_value();
}

Reading read_playok(std::string_view text, const ReadOptions& options) {
    Collector collector(options);
    for (WordWalker words(text); !words.at_end() && collector.wants_more();) {
        if (is_tag(words.rest()) || words.rest().starts_with("1.")) {
            collector.collect([&] { return PlayOkGameReader(words, collector).read(); });
        } else {
            collector.warn_of_stray(words.line(), words.rest());
            words.go_on_with({});
        }
    }
    return std::move(collector).finish();
}

}  // namespace gomoku::record
