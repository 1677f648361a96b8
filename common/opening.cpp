#include "common/opening.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <set>

#include "common/overloaded.hpp"
#include "common/symmetry.hpp"

namespace gomoku {
namespace {

bool contains(const auto& list, const auto& item) {
    return std::ranges::find(list, item) != list.end();
}

std::optional<TurnAction> action_of(const Deed& deed) {
    if (std::holds_alternative<action::Move>(deed)) return TurnAction::move;
    if (std::holds_alternative<action::Choose>(deed)) return TurnAction::choose;
    if (std::holds_alternative<action::Declare>(deed)) return TurnAction::declare;
    if (std::holds_alternative<action::Propose>(deed)) return TurnAction::propose;
    return std::nullopt;
}

std::optional<Refusal> allow_if(bool is_allowed) {
    return is_allowed ? std::nullopt : std::optional(Refusal::not_allowed);
}

}  // namespace

std::optional<Refusal> check_vacant(const Board& board, Point point) {
    if (!board.contains(point)) return Refusal::off_board;
    if (board.at(point)) return Refusal::occupied;
    return std::nullopt;
}

OpeningRun::OpeningRun(Opening opening) : opening_(opening) {
    follow(steps_of(opening));
}

int OpeningRun::stones() const {
    return static_cast<int>(std::ranges::count(deeds_, TurnAction::move, action_of));
}

bool OpeningRun::awaits_second_player() const {
    const auto steps = steps_of(opening_);
    const auto first_of_white = std::ranges::find(steps, Color::white, &Step::by);  // No swap can come before it.
    return first_of_white != steps.end() && std::ssize(deeds_) <= first_of_white - steps.begin();
}

std::vector<Option> OpeningRun::options() const {
    if (step()->action != TurnAction::choose) return {};
    std::vector options{Option::black, Option::white};
    if (step()->third_option) options.push_back(*step()->third_option);
    return options;
}

std::optional<std::vector<Point>> OpeningRun::allowed_points(const Board& board) const {
    if (step()->name == StepName::pick) return fifths_.value().points;
    const auto area = step()->area;
    if (!area) return std::nullopt;

    std::vector<Point> points = board.empty_points();
    std::erase_if(points, [&](Point point) {
        const int middle = board.size() / 2;
        const int distance = std::max(std::abs(point.x - middle), std::abs(point.y - middle));
        return distance < area->nearest || distance > area->farthest;
    });
    return points;
}

std::optional<Refusal> OpeningRun::check(const Deed& deed, const Board& board) const {
    using Verdict = std::optional<Refusal>;
    if (action_of(deed) != step()->action) return Refusal::wrong_action;
    const Overloaded judge{
        [&](const action::Move& move) -> Verdict {
            if (const auto refusal = check_vacant(board, move.at)) return refusal;
            const auto allowed = allowed_points(board);
            return allow_if(!allowed || contains(*allowed, move.at));
        },
        [&](const action::Choose& choose) { return allow_if(contains(options(), choose.option)); },
        [&](const action::Declare& declare) { return allow_if(declare.count >= 1 && declare.count <= step()->count); },
        [&](const action::Propose& propose) { return check_proposal(propose.points, board); },
        [](const action::Pass&) -> Verdict { return Refusal::wrong_action; },
    };
    return std::visit(judge, deed);
}

void OpeningRun::advance(const Deed& deed) {
    const Step& done = ahead_.front();
    ahead_ = ahead_.subspan(1);
    deeds_.push_back(deed);
    if (done.name == StepName::pick) fifths_.reset();
    if (const auto* declare = std::get_if<action::Declare>(&deed)) fifths_ = Fifths{static_cast<int>(declare->count)};
    if (const auto* propose = std::get_if<action::Propose>(&deed)) fifths_.value().points = propose->points;
    if (const auto* choose = std::get_if<action::Choose>(&deed)) {
        if (choose->option == done.third_option) follow(steps_after(choose->option.value()));
        if (choose->option == (done.by == Color::black ? Option::white : Option::black)) swapped_ = !swapped_;
    }
}

void OpeningRun::take_back() {
    assert(!deeds_.empty());
    OpeningRun earlier(opening_);
    for (const Deed& deed : std::span(deeds_).first(deeds_.size() - 1)) earlier.advance(deed);
    *this = std::move(earlier);
}

void OpeningRun::follow(std::span<const Step> steps) {
    ahead_ = steps;
    const auto proposal = std::ranges::find(steps, TurnAction::propose, &Step::action);
    if (proposal != steps.end() && proposal->count > 0) fifths_ = Fifths{proposal->count};
}

std::optional<Refusal> OpeningRun::check_proposal(const std::vector<Point>& points, const Board& board) const {
    if (!std::ranges::all_of(points, [&](Point point) { return board.contains(point); })) return Refusal::off_board;
    if (std::ranges::any_of(points, [&](Point point) { return board.at(point).has_value(); })) return Refusal::occupied;

    const std::set<Point> distinct(points.begin(), points.end());
    const auto clashes = [&](const std::vector<Point>& group) {
        return std::ranges::count_if(group, [&](Point point) { return distinct.contains(point); }) > 1;
    };
    return allow_if(std::ssize(points) == fifths_.value().count && distinct.size() == points.size() &&
                    std::ranges::none_of(symmetric_points(board), clashes));
}

}  // namespace gomoku
