#include "common/record/words.hpp"

#include <algorithm>
#include <array>

#include "common/names.hpp"
#include "common/record/text.hpp"

namespace gomoku::record {
namespace {

using Words = std::initializer_list<std::string_view>;

constexpr auto gomocup_numbers =
    std::to_array<Name<Rule>>({{Rule::freestyle, "0"}, {Rule::standard, "1"}, {Rule::renju, "4"}, {Rule::caro, "9"}});

/// The first that occurs decides, since "standard renju" and "renju, free opening" are renju.
constexpr auto rule_words = std::to_array<Name<Rule>>({
    {Rule::renju, "renju"},
    {Rule::renju, "rif"},
    {Rule::renju, "yamaguchi"},
    {Rule::renju, "soos"},
    {Rule::renju, "taraguchi"},
    {Rule::renju, "连珠"},
    {Rule::renju, "連珠"},
    {Rule::renju, "有禁"},
    {Rule::caro, "caro"},
    {Rule::standard, "standard"},
    {Rule::freestyle, "free"},
    {Rule::freestyle, "fastgame"},
    {Rule::freestyle, "无禁"},
});

bool has_word_starting(std::string_view text, std::string_view start) {
    for (auto at = text.find(start); at != std::string_view::npos; at = text.find(start, at + 1)) {
        if (at == 0 || !is_letter(text[at - 1])) return true;
    }
    return false;
}

/// The first player is black.
constexpr auto colour_words = std::to_array<Name<Color>>({{Color::black, "黑"},
                                                          {Color::black, "黒"},
                                                          {Color::black, "先手"},
                                                          {Color::white, "白"},
                                                          {Color::white, "后手"},
                                                          {Color::white, "後手"},
                                                          {Color::black, "black"},
                                                          {Color::white, "white"}});

bool is_one_of(std::string_view text, Words words) {
    return std::ranges::find(words, text) != words.end();
}

bool has_one_of(std::string_view text, Words words) {
    return std::ranges::any_of(words,
                               [text](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

bool says_draw(std::string_view text) {
    return is_one_of(text, {"d", "=", "jigo", "1/2-1/2", "0.5-0.5", "½-½", "平"}) || has_word_starting(text, "draw") ||
           has_one_of(text, {"和", "平局", "引分", "引き分", "満局"});
}

/// The colour that is named last before one of the verbs.
std::optional<Color> subject_of(std::string_view text, Words verbs) {
    for (const std::string_view verb : verbs) {
        if (text.find(verb) == std::string_view::npos) continue;
        for (std::string_view before = text.substr(0, text.find(verb)); !before.empty(); before.remove_suffix(1)) {
            for (const auto& [color, word] : colour_words) {
                if (before.ends_with(word)) return color;
            }
        }
    }
    return std::nullopt;
}

StatedResult drawn() {
    return {Result{.reason = Reason::agreement}};
}

StatedResult won_by(Color winner, std::string_view how) {
    if (how == "t" || has_one_of(how, {"time", "超时", "超時", "時間"})) return {Result{winner, Reason::time}};
    if (how == "f" || has_one_of(how, {"forfeit", "弃权", "棄權"})) return {Result{winner, Reason::abandoned}};
    const bool has_resigned = how == "r" || has_one_of(how, {"resign", "认输", "認輸", "中盘", "中盤", "投了"});
    return {Result{winner, Reason::resign}, !has_resigned};
}

}  // namespace

std::optional<Rule> rule_named(std::string_view text) {
    const std::string lower = lower_case(trim(text));
    for (const auto& number : gomocup_numbers) {
        if (lower == number.text) return number.value;
    }
    for (const auto& word : rule_words) {
        if (has_word_starting(lower, word.text)) return word.value;
    }
    return std::nullopt;
}

std::optional<StatedResult> parse_result_words(std::string_view text) {
    const std::string lower = lower_case(trim(text));
    std::string_view how = lower;
    const std::string_view side = trim(take_until(how, '+'));
    const bool names_side = is_one_of(side, {"b", "w", "black", "white"});
    how = names_side ? trim(how) : lower;

    if (is_one_of(how, {"void", "aborted"})) return StatedResult{Result{.reason = Reason::aborted}};
    if (names_side) {
        const bool is_one_word = how.find(' ') == std::string_view::npos;
        return is_one_word && says_draw(how) ? drawn() : won_by(side.front() == 'b' ? Color::black : Color::white, how);
    }
    const auto winner = subject_of(lower, {"胜", "勝", "win", "won"});
    const auto loser = subject_of(lower, {"负", "負", "认输", "認輸", "投了", "lose", "lost", "resign"});
    if (winner || loser) {
        const bool tells_how = has_one_of(lower, {"by resign"});
        if ((winner == loser && !tells_how) || says_draw(lower)) return std::nullopt;  // It says two things.
        return won_by(winner ? *winner : other(*loser), how);
    }
    if (lower == "0" || says_draw(lower)) return drawn();
    if (is_one_of(lower, {"", "?", "*"}) || has_one_of(lower, {"未"})) return StatedResult{};
    return std::nullopt;
}

}  // namespace gomoku::record
