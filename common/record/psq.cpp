#include "common/record/psq.hpp"

#include <algorithm>
#include <utility>

#include "common/names.hpp"
#include "common/record/collector.hpp"
#include "common/record/judge.hpp"
#include "common/record/text.hpp"

namespace gomoku::record {
namespace {

constexpr std::string_view psq_signature = "piskvorky";
constexpr std::size_t max_footer_lines = 4;

/// Whether it starts as a move does, with a number and a comma.
bool starts_like_move(std::string_view line) {
    return line.find(',') != std::string_view::npos && parse_integer(take_until(line, ',')).has_value();
}

/// The name in a line such as "2,Renju".
std::optional<std::string_view> league_in(std::string_view line) {
    if (!starts_like_move(line)) return std::nullopt;
    take_until(line, ',');
    const bool is_name = std::ranges::any_of(line, is_letter) && line.find(',') == std::string_view::npos;
    return is_name ? std::optional(line) : std::nullopt;
}

/// Quotation marks keep a name from being taken for a move, a number, a header or a blank line.
std::string quote_if_needed(const std::string& name) {
    const bool is_plain = !name.empty() && !is_digit(name.front()) && name.find_first_of("+-\"") != 0 &&
                          !starts_in_any_case(name, psq_signature);
    return is_plain ? name : '"' + name + '"';
}

std::string_view unquote(std::string_view name) {
    const bool is_quoted = name.size() >= 2 && name.front() == '"' && name.back() == '"';
    return is_quoted ? name.substr(1, name.size() - 2) : name;
}

/// Reads one game, from its header up to the next.
class PsqGameReader {
public:
    PsqGameReader(Lines& lines, Collector& collector) : lines_(lines), collector_(collector) {}

    Draft read() && {
        draft_.line = lines_.number();
        draft_.last_foul_may_lose = true;
        read_header();
        while (!lines_.at_end() && read_move()) lines_.advance();
        read_footer();
        std::vector<Duration>& times = draft_.record.move_times;
        if (std::ranges::count(times, Duration::zero()) == std::ssize(times)) times.clear();
        return std::move(draft_);
    }

private:
    /// "Piskvorky 20x20, 11:11, 0": the board, the players' kinds, and which of them began.
    void read_header() {
        const std::string header = lower_case(lines_.text());
        lines_.advance();
        std::string_view rest = header;
        if (rest.starts_with(psq_signature)) rest.remove_prefix(psq_signature.size());
        std::string_view board = take_until(rest, ',');
        const auto width = parse_integer(take_until(board, 'x'));
        const auto height = parse_integer(board);
        if (!width || !height) throw Unreadable(draft_.line, phrase("the header must start like \"Piskvorky 15x15\""));
        if (width != height) {
            throw Unreadable(draft_.line, phrase("the board is {width}x{height}, but must be square",
                                                 {{"width", *width}, {"height", *height}}));
        }
        draft_.record.rules.size = collector_.board_size(width, 0, draft_.line);
        take_until(rest, ',');
        second_player_began_ = parse_integer(rest) == 1;
    }

    /// False if the line is no move.
    bool read_move() {
        std::string_view rest = lines_.text();
        const auto column = parse_integer(take_until(rest, ','));
        const auto row = parse_integer(take_until(rest, ','));
        const auto time = rest.empty() ? 0 : parse_integer(rest);
        if (!column || !row || !time) return false;

        const int size = draft_.record.rules.size;
        if (std::min(*column, *row) < 1 || std::max(*column, *row) > size) {
            const std::string point = std::to_string(*column) + ',' + std::to_string(*row);
            throw Unreadable(lines_.number(), off_board_phrase(draft_.record.moves.size(), point, size));
        }
        if (*time < 0) collector_.warn(lines_.number(), phrase("the move's time is negative, and is taken as 0"));
        draft_.add_move(Point{static_cast<int>(*column) - 1, size - static_cast<int>(*row)}, lines_.number());
        draft_.record.move_times.emplace_back(std::max<std::int64_t>(*time, 0));
        return true;
    }

    /// Two names, a number and a league, each of which may be missing.
    void read_footer() {
        std::vector<Lines> footer;
        for (; !lines_.at_end() && !looks_like_psq(lines_.text()); lines_.advance()) {
            if (footer.size() == max_footer_lines) throw no_move(footer.front());
            footer.push_back(lines_);
        }
        if (const auto league = footer.empty() ? std::nullopt : league_in(footer.back().text())) {
            draft_.rule = collector_.rule_in(*league, footer.back().number());
            footer.pop_back();
        }
        if (!footer.empty() && parse_integer(footer.back().text())) footer.pop_back();
        if (footer.size() > 2 || std::ranges::any_of(footer, starts_like_move, &Lines::text)) {
            throw no_move(footer.front());
        }
        if (footer.size() == 1) {
            collector_.warn(footer[0].number(),
                            phrase("{text} is no move, nor one of two names", {{"text", excerpt(footer[0].text())}}));
        } else if (footer.size() == 2) {
            draft_.record.black = read_name(footer[0]);
            draft_.record.white = read_name(footer[1]);
            if (second_player_began_) std::swap(draft_.record.black, draft_.record.white);
        }
    }

    std::string_view read_name(const Lines& line) {
        const std::string_view text = line.text();
        if (text.find_first_not_of("0123456789 \t;.:/-") == std::string_view::npos && !parse_integer(text)) {
            collector_.warn(line.number(),
                            phrase("{text} is taken for a name, but may be a damaged move", {{"text", excerpt(text)}}));
        }
        return unquote(text);
    }

    static Unreadable no_move(const Lines& line) {
        return {line.number(), phrase("{text} is neither a move (x,y,milliseconds) nor the start of a footer",
                                      {{"text", excerpt(line.text())}})};
    }

    Lines& lines_;
    Collector& collector_;
    Draft draft_;
    bool second_player_began_ = false;
};

/// What a reader could not work out again from the moves and the rule.
std::optional<Phrase> lost_in_psq(const Record& record) {
    std::optional<Phrase> lost;
    const auto add = [&lost](bool is_lost, const Phrase& part) {
        if (is_lost) lost = lost ? phrase("{list}, {item}", {{"list", *lost}, {"item", part}}) : part;
    };
    add(record.rules.opening != Opening::free, phrase("the opening's name and choices"));
    add(record.rules.clock.has_value(), phrase("the clock"));
    add(record.began.has_value(), phrase("the date"));
    add(record.result && (!is_playable(record.rules) || judge(record).game.result() != record.result),
        phrase("the result"));
    return lost;
}

}  // namespace

bool looks_like_psq(std::string_view text) {
    text = trim_front(text);
    if (!starts_in_any_case(text, psq_signature)) return false;
    text = trim_front(text.substr(psq_signature.size()));
    return !text.empty() && is_digit(text.front());
}

Reading read_psq(std::string_view text, const ReadOptions& options) {
    Collector collector(options);
    for (Lines lines(text); !lines.at_end() && collector.wants_more();) {
        collector.collect([&] { return PsqGameReader(lines, collector).read(); });
        while (!lines.at_end() && !looks_like_psq(lines.text())) lines.advance();
    }
    return std::move(collector).finish();
}

Written write_psq(const Record& record) {
    const int size = record.rules.size;
    Written written;
    written.text = "Piskvorky " + dimensions(size) + ", 0:0, 0\n";  // Two people, so that Piskvork starts no engine.
    for (std::size_t index = 0; index < record.moves.size(); ++index) {
        const Move& move = record.moves[index];
        if (!move)
            return Written::refused(phrase("move {number} is a pass, which PSQ cannot hold", {{"number", index + 1}}));
        const Duration time = index < record.move_times.size() ? record.move_times[index] : Duration::zero();
        written.text += std::to_string(move->x + 1) + ',' + std::to_string(size - move->y) + ',' +
                        std::to_string(time.count()) + '\n';
    }
    for (const std::string* name : {&record.black, &record.white}) {
        written.text += quote_if_needed(plain_name(*name, std::bind_front(&Written::warn, &written))) + '\n';
    }
    written.text += "-1\n0," + capitalised(name_of(record.rules.rule)) + '\n';
    if (const auto lost = lost_in_psq(record)) written.warn(phrase("PSQ has no place for {lost}", {{"lost", *lost}}));
    return written;
}

}  // namespace gomoku::record
