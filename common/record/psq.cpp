#include "common/record/psq.hpp"

#include <algorithm>
#include <utility>

#include "common/names.hpp"
#include "common/record/collector.hpp"
#include "common/record/judge.hpp"
#include "common/record/losses.hpp"
#include "common/record/text.hpp"

namespace gomoku::record {
namespace {

constexpr std::string_view psq_signature = "piskvorky";
constexpr std::size_t max_footer_lines = 4;
constexpr int out_of_time = 15;  ///< As the footer's number: of the side to move.

/// Piskvork takes any other name for a program, which it runs when the game is continued.
constexpr std::string_view person_prefix = "homo-";

/// It reads what is beyond about 250 bytes of a line as the next name.
constexpr std::size_t longest_psq_name = 200;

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

bool is_psq_header(std::string_view text) {
    if (!starts_in_any_case(text, psq_signature)) return false;
    text = trim_front(text.substr(psq_signature.size()));
    return !text.empty() && is_digit(text.front());
}

/// Piskvork numbers the people whose names it does not know.
bool is_nameless(std::string_view after_prefix) {
    return after_prefix == "1" || after_prefix == "2";
}

std::string name_line(const std::string& given, Color color, Written& written) {
    std::string name = plain_name(given, std::bind_front(&Written::warn, &written));
    if (name.size() > longest_psq_name) {
        written.warn(
            phrase("the name {name} is cut to {count} bytes", {{"name", excerpt(name)}, {"count", longest_psq_name}}));
        name = trim(first_bytes(name, longest_psq_name));
    }
    if (is_nameless(name) || name.starts_with('"')) name = '"' + name + '"';
    if (name.empty()) name = color == Color::black ? "1" : "2";
    return std::string(person_prefix) + name + '\n';
}

Result lost_on_time_after(std::size_t moves) {
    return {other(color_of_move(moves)), Reason::time};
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
        draft_.board_overrules = true;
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
        for (; !lines_.at_end() && !is_psq_header(lines_.text()); lines_.advance()) {
            if (footer.size() == max_footer_lines) throw no_move(footer.front());
            footer.push_back(lines_);
        }
        if (const auto league = footer.empty() ? std::nullopt : league_in(footer.back().text())) {
            draft_.rule = collector_.rule_in(*league, footer.back().number());
            footer.pop_back();
        }
        if (const auto number = footer.empty() ? std::nullopt : parse_integer(footer.back().text())) {
            if (number == out_of_time) draft_.record.result = lost_on_time_after(draft_.record.moves.size());
            footer.pop_back();
        }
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
        if (starts_in_any_case(text, person_prefix)) {
            const std::string_view name = text.substr(person_prefix.size());
            return is_nameless(name) ? "" : unquote(name);
        }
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

}  // namespace

bool looks_like_psq(std::string_view text) {
    return first_after_title(Lines(text), is_psq_header).has_value();
}

Reading read_psq(std::string_view text, const ReadOptions& options) {
    Collector collector(options);
    Lines lines(text);
    for (collector.skip_title(lines, is_psq_header); !lines.at_end() && collector.wants_more();) {
        collector.collect([&] { return PsqGameReader(lines, collector).read(); });
        while (!lines.at_end() && !is_psq_header(lines.text())) lines.advance();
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
    written.text += name_line(record.black, Color::black, written);
    written.text += name_line(record.white, Color::white, written);
    Parts held{Part::names, Part::rule, Part::size, Part::move_times};
    const bool is_lost_on_time = record.result == lost_on_time_after(record.moves.size());
    if (is_lost_on_time) held.insert(Part::result);
    written.text += std::to_string(is_lost_on_time ? out_of_time : -1);
    written.text += "\n0," + capitalised(name_of(record.rules.rule)) + '\n';
    warn_of_losses(written, "PSQ", parts_of(record), held);
    return written;
}

}  // namespace gomoku::record
