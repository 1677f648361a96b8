#include <utility>

#include "common/names.hpp"
#include "common/record/dates.hpp"
#include "common/record/sgf.hpp"
#include "common/record/sgf_notes.hpp"
#include "common/record/text.hpp"
#include "common/record/words.hpp"

namespace gomoku::record {
namespace {

constexpr std::size_t nodes_per_line = 8;

/// The root's properties that tell of the game. Where the tree keeps one as its file had it, that one stands.
class Head {
public:
    explicit Head(const Properties& kept) : kept_(kept) {}

    bool keeps(std::string_view property) const { return kept_.contains(property); }

    void add(std::string_view property, std::string_view value) {
        if (!value.empty() && !keeps(property)) text_.append(property).append('[' + escape_sgf(value) + ']');
    }

    void add_more(std::string_view value) { text_ += '[' + escape_sgf(value) + ']'; }
    const std::string& text() const { return text_; }

private:
    const Properties& kept_;
    std::string text_;
};

std::string joined(std::span<const Duration> times) {
    std::string text;
    for (const Duration time : times) text.append(text.empty() ? "" : " ").append(std::to_string(time.count()));
    return text;
}

void add_date(Head& head, WallTime began) {
    if (head.keeps("DT")) return;
    if (began < std::chrono::sys_days(std::chrono::year(10000) / 1 / 1)) head.add("DT", day_of(began));
    head.add("XB", std::to_string(began.time_since_epoch().count()));
}

/// OT is free text, for people and other programs.
void add_clock(Head& head, const TimeControl& clock) {
    head.add("TM", sgf_seconds(clock.initial));
    if (clock.increment == Duration::zero() && !clock.per_turn) return;
    const std::string cap = clock.per_turn ? sgf_seconds(*clock.per_turn) : "";
    head.add("OT", sgf_seconds(clock.increment) + " fischer" + (cap.empty() ? "" : ", at most " + cap + " a turn"));
    head.add("XI", sgf_seconds(clock.increment));
    head.add("XM", cap);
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

void add_rules(Head& head, const Rules& rules) {
    head.add("SZ", std::to_string(rules.size));
    head.add("RU", capitalised(name_of(rules.rule)));
    if (rules.clock) add_clock(head, *rules.clock);
    if (!rules.undo) head.add("XU", "no");
    if (rules.fouls != Fouls::refuse || traits_of(rules.rule).black_has_fouls) head.add("XF", name_of(rules.fouls));
    if (rules.opening != Opening::free) head.add("XO", name_of(rules.opening));
}

void add_decisions(Head& head, const std::vector<Deed>& opening) {
    bool is_first = true;
    for (const Deed& deed : opening) {
        const std::string decision = decision_in(deed);
        if (decision.empty()) continue;
        if (std::exchange(is_first, false)) {
            head.add("XD", decision);
        } else {
            head.add_more(decision);
        }
    }
}

/// After the opening, what is left stands with each move.
void add_timing(Head& head, const Record& record) {
    const Timing& timing = record.timing;
    head.add("XC", joined(timing.decisions));
    head.add("XL", joined(std::span(timing.left).first(std::min(timing.left.size(), record.opening.size()))));
    head.add("XE", joined(timing.left_at_end));
}

std::string root_node(const Record& record, const Tree& tree, Written& written) {
    const auto plain = [&](const std::string& name) {
        return plain_name(name, std::bind_front(&Written::warn, &written));
    };
    Notes notes = tree.notes(Tree::root);
    const auto kept_rule = notes.others.find("RU");
    if (kept_rule != notes.others.end() && rule_named(kept_rule->second.front()) != record.rules.rule)
        notes.others.erase(kept_rule);

    Head head(notes.others);
    add_rules(head, record.rules);
    add_decisions(head, record.opening);
    add_timing(head, record);
    head.add("PB", plain(record.black));
    head.add("PW", plain(record.white));
    head.add("EV", plain(record.event));
    head.add("RO", plain(record.round));
    head.add("PC", plain(record.place));
    if (record.began) add_date(head, *record.began);
    if (record.result && !head.keeps("RE")) {
        head.add("RE", standard_result(*record.result));
        head.add("XR", name_of(record.result->reason));
    }
    head.add("GC", record.comment);
    return ";FF[4]GM[4]CA[UTF-8]" + head.text() + write_notes(notes, tree.board_size());
}

void append_node(std::string& text, const Tree& tree, NodeId node) {
    text += ';';
    if (const auto play = tree.play(node)) {
        text += play->color == Color::black ? "B[" : "W[";
        if (play->move) text += sgf_point(turned_over(*play->move, tree.board_size()));
        text += ']';
    }
    text += tree.notes_as_sgf(node);
}

void close_variations_ending_at(std::string& text, const Tree& tree, NodeId leaf) {
    for (NodeId node = leaf; node != Tree::root; node = tree.parent(node).value()) {
        if (tree.has_siblings(node)) text += ')';
        if (tree.next_sibling(node)) return;
    }
}

}  // namespace

Written write_sgf(const Record& record) {
    return write_sgf(record, tree_of(record));
}

Written write_sgf(const Record& record, const Tree& tree) {
    Written written;
    std::string text = '(' + root_node(record, tree, written);
    std::size_t in_variation = 0;
    for (auto node = tree.first_child(Tree::root); node; node = tree.next_in_order(*node)) {
        if (tree.has_siblings(*node)) in_variation = 0;
        if (in_variation++ % nodes_per_line == 0) text += '\n';
        if (tree.has_siblings(*node)) text += '(';
        append_node(text, tree, *node);
        if (!tree.first_child(*node)) close_variations_ending_at(text, tree, *node);
    }
    written.text = std::move(text) + ")\n";
    return written;
}

}  // namespace gomoku::record
