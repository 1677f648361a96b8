#include "common/record/losses.hpp"

#include <algorithm>
#include <array>

#include "common/record/judge.hpp"

namespace gomoku::record {
namespace {

Phrase part_phrase(Part part) {
    switch (part) {
        case Part::names: return phrase("the names");
        case Part::rule: return phrase("the rule");
        case Part::size: return phrase("the board's size");
        case Part::opening: return phrase("the opening's name and choices");
        case Part::clock: return phrase("the clock");
        case Part::settings: return phrase("the settings for undo and fouls");
        case Part::date: return phrase("the date");
        case Part::result: return phrase("the result");
        case Part::move_times: return phrase("the moves' times");
        case Part::timing: return phrase("the choices' times and the time left");
        case Part::event: return phrase("the event and its place");
        case Part::game_comment: return phrase("the comment on the game");
        case Part::variations: return phrase("variations");
        case Part::comments: return phrase("comments");
        case Part::marks: return phrase("marks");
        case Part::labels: return phrase("labels");
        case Part::side_to_move: return phrase("the side to move");
        case Part::properties: break;
    }
    return phrase("SGF's other properties");
}

/// Not a time, nor another spelling of what the Record has.
bool says_more(const Properties::value_type& property) {
    constexpr auto known = std::to_array<std::string_view>({"XT", "BL", "WL", "DT", "RU"});
    return std::ranges::find(known, property.first) == known.end();
}

void add_present(Parts& parts, std::initializer_list<std::pair<Part, bool>> candidates) {
    for (const auto& [part, is_present] : candidates) {
        if (is_present) parts.insert(part);
    }
}

}  // namespace

Parts parts_of(const Record& record) {
    const Rules& rules = record.rules;
    const bool foul_has_lost = record.result && record.result->reason == Reason::forbidden;
    const bool is_decided_off_the_board =
        record.result && (!is_playable(rules) || judge(record).game.result() != record.result);
    Parts parts;
    add_present(parts, {{Part::names, !record.black.empty() || !record.white.empty()},
                        {Part::rule, rules.rule != Rule::freestyle},
                        {Part::size, rules.size != default_board_size},
                        {Part::opening, rules.opening != Opening::free},
                        {Part::clock, rules.clock.has_value()},
                        {Part::settings, !rules.undo || (rules.fouls == Fouls::lose && !foul_has_lost)},
                        {Part::date, record.began.has_value()},
                        {Part::result, is_decided_off_the_board},
                        {Part::move_times, !record.move_times.empty()},
                        {Part::timing, record.timing != Timing{}},
                        {Part::event, !record.event.empty() || !record.round.empty() || !record.place.empty()},
                        {Part::game_comment, !record.comment.empty()}});
    return parts;
}

Parts parts_of(const Tree& tree) {
    Parts parts;
    for (std::optional node = Tree::root; node; node = tree.next_in_order(*node)) {
        const Notes notes = tree.notes(*node);
        add_present(parts, {{Part::variations, tree.has_siblings(*node)},
                            {Part::comments, !notes.comment.empty()},
                            {Part::marks, !notes.marks.empty()},
                            {Part::labels, !notes.labels.empty()},
                            {Part::side_to_move, notes.to_move.has_value()},
                            {Part::properties, std::ranges::any_of(notes.others, says_more)}});
    }
    return parts;
}

void warn_of_losses(Written& written, const Phrase& format, Parts parts, const Parts& held) {
    std::erase_if(parts, [&held](Part part) { return held.contains(part); });
    std::optional<Phrase> lost;
    for (const Part part : parts) {
        lost = lost ? phrase("{list}, {item}", {{"list", *lost}, {"item", part_phrase(part)}}) : part_phrase(part);
    }
    if (lost) written.warn(phrase("{format} has no place for {lost}", {{"format", format}, {"lost", *lost}}));
}

}  // namespace gomoku::record
