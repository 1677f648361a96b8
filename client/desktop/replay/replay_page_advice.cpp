// The part of ReplayPage that shows what analysis and review find.

#include <QShortcut>
#include <utility>

#include "client/desktop/analysis/analysis_panel.hpp"
#include "client/desktop/analysis/analysis_wording.hpp"
#include "client/desktop/analysis/review_panel.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/replay/replay_page.hpp"
#include "client/desktop/replay/replay_wording.hpp"
#include "client/desktop/room/move_list.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

void ReplayPage::set_competing(bool is_competing) {
    if (std::exchange(is_competing_, is_competing) == is_competing) return;
    show_position();
    if (is_competing) thinker_.stop();
    let_computer_answer();
}

void ReplayPage::stop_all_work() {
    thinker_.stop();
    analysis_->show_position(std::nullopt);
    review_->put_away();
}

QLayout* ReplayPage::build_advice_buttons() {
    analyse_button_ = make_button(t("&Analyse"), "analyse", [this] { toggle_advice(Advice::analysis); });
    analyse_button_->setToolTip(t("The best moves, the chances and any forced win in this position"));
    review_button_ = make_button(t("Re&view"), "review", [this] { toggle_advice(Advice::review); });
    review_button_->setToolTip(t("Where the game was lost, and what was better"));
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {analyse_button_, review_button_}) {
        button->setCheckable(true);
        row->addWidget(button);
    }
    return row;
}

void ReplayPage::connect_advice() {
    connect(analysis_, &AnalysisPanel::changed, this, &ReplayPage::show_board);
    connect(analysis_, &AnalysisPanel::variation_requested, this,
            [this](const std::vector<Point>& line) { add_variation(study().node(), line); });
    connect(review_, &ReviewPanel::changed, this, [this] {
        drop_notice();
        show_board();
        if (review_->is_retrying()) board()->setFocus();
    });
    connect(review_, &ReviewPanel::node_chosen, this, &ReplayPage::go_to_node);
    connect(review_, &ReviewPanel::variation_requested, this, &ReplayPage::add_variation);
    connect(review_, &ReviewPanel::reviewed, this, [this](const analysis::Review& findings) {
        replay().review().value().findings = findings;
        go_to_turning_point();
    });
}

/// A review is of the game, and so gives way while the record is being edited.
std::optional<Advice> ReplayPage::shown_advice() const {
    const bool gives_way = replay().advice() == Advice::review && replay().tool();
    return gives_way || !replay().judged() ? std::nullopt : replay().advice();
}

void ReplayPage::toggle_advice(Advice advice) {
    replay().set_advice(shown_advice() == advice ? std::nullopt : std::optional(advice));
    if (replay().advice()) emit advice_requested();
    if (replay().advice() == Advice::review) {
        if (replay().tool()) replay().stop_editing();
        go_to_turning_point();
    } else {
        show_position();
    }
    reveal(advice == Advice::review ? static_cast<QWidget*>(review_) : analysis_);
    reveal(refusal_);
}

void ReplayPage::go_to_turning_point() {
    replay().update_review();
    const auto& line = replay().review();
    const bool has_one = !is_competing_ && line && line->findings && line->findings->turning_point;
    go_to_node(has_one ? line->nodes.at(*line->findings->turning_point + 1) : study().node());
}

void ReplayPage::add_variation(record::NodeId from, const std::vector<Point>& line) {
    study().go_to(from);
    show_edit(study().add_variation(line));
}

void ReplayPage::show_advice() {
    const auto asked = shown_advice();
    const auto given = is_competing_ ? std::nullopt : asked;
    replay().update_review();
    analysis_->show_position(given == Advice::analysis ? replay().judged() : std::nullopt);
    if (given == Advice::review) {
        review_->show_line(replay().review(), study().node());
    } else {
        review_->put_away();
    }
    refusal_->setVisible(is_competing_ && (asked || replay().sparring()));
    analyse_button_->setChecked(asked == Advice::analysis);
    review_button_->setChecked(asked == Advice::review);
    for (QPushButton* button : {analyse_button_, review_button_}) button->setEnabled(replay().judged().has_value());
}

void ReplayPage::show_board() {
    BoardView view = replay().view();
    analysis_->draw_on(view);
    review_->draw_on(view);
    board()->set_view(std::move(view));
    const bool needs_cursor = replay().tool() || review_->is_retrying();
    for (QShortcut* arrow : arrows_) arrow->setEnabled(!needs_cursor);  // Then they move the board's cursor.
}

void ReplayPage::show_steps() {
    std::vector<MoveList::Step> steps = ReplayWording::steps(study());
    const auto& line = replay().review();
    for (std::size_t index = 0; line && !is_competing_ && index < steps.size(); ++index) {
        if (const analysis::Remark* remark = line->remark_at(study().line()[index + 1])) {
            steps[index].text += ' ' + AnalysisWording::sign(remark->lapse);
            steps[index].tint = AnalysisWording::tint(remark->lapse);
        }
    }
    moves_->show_steps(std::move(steps));
    moves_->look_at(study().step());
}

}  // namespace gomoku::desktop
