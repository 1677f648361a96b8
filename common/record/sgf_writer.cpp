#include "common/names.hpp"
#include "common/record/sgf.hpp"
#include "common/record/sgf_syntax.hpp"
#include "common/record/text.hpp"

namespace gomoku::record {
namespace {

constexpr std::size_t moves_per_line = 8;

std::string bracketed(std::string_view value) {
    return '[' + escape_sgf(value) + ']';
}

std::string padded(std::int64_t number, std::size_t width) {
    const std::string digits = std::to_string(number);
    return std::string(width - std::min(width, digits.size()), '0') + digits;
}

std::string in_seconds(Duration time) {
    const std::string whole = std::to_string(time.count() / 1000);
    return time.count() % 1000 == 0 ? whole : whole + '.' + padded(time.count() % 1000, 3);
}

std::string date_properties(WallTime began) {
    using namespace std::chrono;
    std::string exact = "XB" + bracketed(std::to_string(began.time_since_epoch().count()));
    if (began >= sys_days(year(10000) / 1 / 1)) return exact;
    const year_month_day date(floor<days>(began));
    const std::string day = padded(static_cast<int>(date.year()), 4) + '-' +
                            padded(static_cast<unsigned>(date.month()), 2) + '-' +
                            padded(static_cast<unsigned>(date.day()), 2);
    return "DT" + bracketed(day) + exact;
}

/// OT is free text, for people and other programs.
std::string clock_properties(const TimeControl& clock) {
    std::string text = "TM" + bracketed(in_seconds(clock.initial));
    if (clock.increment == Duration::zero() && !clock.per_turn) return text;
    std::string overtime = in_seconds(clock.increment) + " fischer";
    if (clock.per_turn) overtime += ", at most " + in_seconds(*clock.per_turn) + " a turn";
    text += "OT" + bracketed(overtime) + "XI" + bracketed(in_seconds(clock.increment));
    if (clock.per_turn) text += "XM" + bracketed(in_seconds(*clock.per_turn));
    return text;
}

std::string standard_result(const Result& result) {
    if (!result.winner) return result.reason == Reason::aborted ? "Void" : "0";
    std::string text = result.winner == Color::black ? "B+" : "W+";
    if (result.reason == Reason::resign) text += 'R';
    if (result.reason == Reason::time) text += 'T';
    if (result.reason == Reason::abandoned || result.reason == Reason::forbidden) text += 'F';
    return text;
}

/// Empty for a turn that places a stone.
std::string decision_in(const Deed& deed) {
    if (const auto* choose = std::get_if<action::Choose>(&deed)) return std::string(name_of(choose->option.value()));
    if (const auto* declare = std::get_if<action::Declare>(&deed)) return std::to_string(declare->count);
    std::string points;
    if (const auto* propose = std::get_if<action::Propose>(&deed)) {
        for (const Point point : propose->points) points.append(points.empty() ? "" : " ").append(to_string(point));
    }
    return points;
}

std::string rules_properties(const Record& record) {
    const Rules& rules = record.rules;
    std::string text =
        "SZ" + bracketed(std::to_string(rules.size)) + "RU" + bracketed(capitalised(name_of(rules.rule)));
    if (rules.clock) text += clock_properties(*rules.clock);
    if (!rules.undo) text += "XU[no]";
    if (rules.fouls != Fouls::refuse || traits_of(rules.rule).black_has_fouls) {
        text += "XF" + bracketed(name_of(rules.fouls));
    }
    if (rules.opening != Opening::free) text += "XO" + bracketed(name_of(rules.opening));
    std::string decisions;
    for (const Deed& deed : record.opening) {
        if (const std::string decision = decision_in(deed); !decision.empty()) decisions += bracketed(decision);
    }
    return decisions.empty() ? text : text + "XD" + decisions;
}

std::string move_nodes(const Record& record) {
    std::string text;
    for (std::size_t index = 0; index < record.moves.size(); ++index) {
        const Move& move = record.moves[index];
        if (index % moves_per_line == 0) text += '\n';
        text += color_of_move(index) == Color::black ? ";B" : ";W";
        text += bracketed(move ? sgf_point({move->x, record.rules.size - 1 - move->y}) : "");
        if (index < record.move_times.size())
            text += "XT" + bracketed(std::to_string(record.move_times[index].count()));
    }
    return text;
}

}  // namespace

Written write_sgf(const Record& record) {
    Written written;
    const auto warn = std::bind_front(&Written::warn, &written);
    std::string& text = written.text;
    text = "(;FF[4]GM[4]CA[UTF-8]" + rules_properties(record);
    if (!record.black.empty()) text += "PB" + bracketed(plain_name(record.black, warn));
    if (!record.white.empty()) text += "PW" + bracketed(plain_name(record.white, warn));
    if (record.began) text += date_properties(*record.began);
    if (record.result) {
        text += "RE" + bracketed(standard_result(*record.result)) + "XR" + bracketed(name_of(record.result->reason));
    }
    text += move_nodes(record) + ")\n";
    return written;
}

}  // namespace gomoku::record
