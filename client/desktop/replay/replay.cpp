#include "client/desktop/replay/replay.hpp"

#include <algorithm>
#include <utility>

#include "common/record/judge.hpp"
#include "common/record/main_line.hpp"

namespace gomoku::desktop {
namespace {

/// The fifth moves that were on offer while four stones stood.
std::vector<Point> proposals_in(const record::Record& game) {
    for (const Deed& deed : game.opening) {
        if (const auto* proposal = std::get_if<action::Propose>(&deed)) return proposal->points;
    }
    return {};
}

/// Cuts off the moves from the first that has no place on the board, and says why.
std::optional<record::Phrase> cut_at_misplaced(proto::ArchivedGame& game) {
    const auto misplaced = record::find_misplaced({.rules = {.size = game.settings.size}, .moves = game.moves});
    if (!misplaced) return std::nullopt;
    game.moves.resize(misplaced->index);
    game.move_times.resize(std::min(game.move_times.size(), misplaced->index));
    game.timing = {};
    return misplaced->phrase;
}

/// A game whose words this version does not know can still be stepped through.
Study study_of(const proto::ArchivedGame& game) {
    const record::Record known = proto::to_record(game).value_or(
        record::Record{.rules = {.size = game.settings.size}, .moves = game.moves, .move_times = game.move_times});
    return {known, record::tree_of(known)};
}

/// A record does not say which foul lost it, so its last move is judged.
void name_losing_foul(proto::ResultState& result, const Study& study) {
    if (result.reason != Reason::forbidden || result.cause) return;
    if (!fits(study.tree().board_size(), Rule::renju, Opening::free)) return;
    const record::Position end(study.tree(), study.main_line().back());
    result.cause = losing_foul(end.as_game(Rule::renju, Fouls::lose));
}

std::string next_free_label(const std::map<Point, std::string>& labels) {
    for (int index = 0;; ++index) {
        std::string label = index < 26 ? std::string(1, static_cast<char>('A' + index)) : std::to_string(index + 1);
        if (std::ranges::none_of(labels, [&](const auto& each) { return each.second == label; })) return label;
    }
}

/// Takes the value away if the point has it already.
template <typename Value>
void toggle(std::map<Point, Value>& values, Point point, const Value& value) {
    if (const auto found = values.find(point); found != values.end() && found->second == value) {
        values.erase(found);
    } else {
        values[point] = value;
    }
}

}  // namespace

Replay::Replay(proto::ArchivedGame game, std::optional<Advice> advice)
    : origin_(std::move(game)), fault_(cut_at_misplaced(origin_)), study_(study_of(origin_)), advice_(advice) {}

Replay::Replay(const record::ReadGame& game, std::optional<record::Phrase> fault)
    : origin_(proto::from_record(game.record)),
      fault_(std::move(fault)),
      study_(game.record, game.tree ? *game.tree : record::tree_of(game.record)) {}

proto::ArchivedGame Replay::game() const {
    proto::ArchivedGame game = study_.is_another_game() ? proto::from_record(study_.game()) : origin_;
    game.black = origin_.black;
    game.white = origin_.white;
    if (game.result) name_losing_foul(*game.result, study_);
    return game;
}

std::optional<record::Record> Replay::record_to_save() const {
    if (!proto::to_record(origin_)) return std::nullopt;
    record::Record game = study_.game();
    game.black = name_with_level(origin_.black);
    game.white = name_with_level(origin_.white);
    return game;
}

std::optional<record::Phrase> Replay::fault() const {
    if (!study_.is_another_game()) return fault_;
    const auto illegal = record::judge_main_line(study_.game().rules, study_.tree()).illegal;
    return illegal ? std::optional(illegal->phrase) : std::nullopt;
}

std::optional<proto::ResultState> Replay::result() const {
    const bool ends_main_line = !study_.fork() && study_.node() == study_.line().back();
    if (ends_main_line && game().result) return game().result;
    const auto on_board = judged();
    if (!on_board || !on_board->result()) return std::nullopt;
    return proto::state_of(*on_board->result(), losing_foul(*on_board));
}

BoardView Replay::view() const {
    constexpr std::size_t stones_at_a_proposal = 4;
    const record::Position& position = study_.position();
    record::Notes notes = study_.notes();
    BoardView view{.size = position.board().size(), .moves = position.moves()};
    view.first_mover = position.first_mover();
    for (const Color color : {Color::black, Color::white}) {
        for (const Point point : record::stones_of(color, position.start())) view.setup[point] = color;
    }
    view.marks = std::move(notes.marks);
    view.labels = std::move(notes.labels);
    if (const auto end = result()) view.winning_line = end->line;

    const std::vector<record::NodeId> branches = study_.branches(study_.node());
    for (const record::NodeId branch : branches) {
        const auto play = study_.tree().play(branch);
        if (play && play->move && (branches.size() > 1 || study_.node() == study_.line().back()))
            view.branches.push_back(*play->move);
    }
    if (study_.is_in_variation()) {
        const auto is_move = [this](record::NodeId node) { return study_.tree().play(node).has_value(); };
        const auto line = study_.line().begin();
        const std::size_t tried = std::count_if(line + *study_.fork() + 1, line + study_.step() + 1, is_move);
        view.tried_from = view.moves.size() - std::min(tried, view.moves.size());
    } else if (view.moves.size() == stones_at_a_proposal && !tool_) {
        view.proposed = proposals_in(study_.game());
    }
    view.takes_any_point = view.picks_freely = tool_ && tool_ != Tool::move;
    if (tool_ == Tool::black) view.in_hand = Color::black;
    if (tool_ == Tool::white) view.in_hand = Color::white;
    if (const auto game = tool_ == Tool::move ? judged() : std::nullopt; game && !game->result()) {
        const Task task = game->task();
        view.in_hand = game->to_move();
        view.forbidden.insert(task.forbidden.begin(), task.forbidden.end());
    }
    return view;
}

void Replay::start_editing() {
    while (study_.step() > 0 && judged().value().result()) study_.go_to_step(study_.step() - 1);
    tool_ = Tool::move;
}

void Replay::stop_editing() {
    tool_.reset();
    sparring_.reset();
    study_.return_to_main_line();
}

bool Replay::use_tool(Point point, const std::string& label) {
    const auto stone = study_.position().board().at(point);
    record::Notes notes = study_.notes();
    switch (tool_.value()) {
        case Tool::move: return study_.play(point);
        case Tool::black:
            return study_.set_stone(point, stone == Color::black ? std::nullopt : std::optional(Color::black));
        case Tool::white:
            return study_.set_stone(point, stone == Color::white ? std::nullopt : std::optional(Color::white));
        case Tool::erase:
            if (notes.labels.erase(point) + notes.marks.erase(point) == 0) return study_.set_stone(point, std::nullopt);
            break;
        case Tool::label:
            notes.marks.erase(point);
            if (!label.empty()) {
                toggle(notes.labels, point, label);
            } else if (notes.labels.erase(point) == 0) {
                notes.labels.emplace(point, next_free_label(notes.labels));
            }
            break;
        default: notes.labels.erase(point); toggle(notes.marks, point, mark_of(*tool_).value());
    }
    return study_.annotate(notes);
}

void Replay::update_review() {
    if ((!review_ && advice_ != Advice::review) || !judged()) return;
    auto line = line_to_review(study_);
    if (!line || !review_ || !line->has_same_moves(*review_)) review_ = std::move(line);
}

std::optional<record::Mark> mark_of(Tool tool) {
    switch (tool) {
        case Tool::triangle: return record::Mark::triangle;
        case Tool::square: return record::Mark::square;
        case Tool::circle: return record::Mark::circle;
        case Tool::cross: return record::Mark::cross;
        default: return std::nullopt;
    }
}

}  // namespace gomoku::desktop
