#include "client/desktop/analysis/analysis_panel.hpp"

#include "client/desktop/analysis/analysis_wording.hpp"
#include "client/desktop/analysis/chance_views.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {

AnalysisPanel::AnalysisPanel(int nodes)
    : analyst_(nodes),
      bar_(new ChanceBar),
      verdict_(make_label({}, "", "verdict")),
      add_(make_button(t("Add as a variation"), "add_line", [this] { emit variation_requested(line()); }, "small")) {
    set_role(this, "card");
    auto* row = new QHBoxLayout;
    for (std::size_t index = 0; index < suggestions_.size(); ++index) {
        const auto toggle = [this, index] {
            opened_ = opened_ == index ? std::nullopt : std::optional(index);
            show_findings();
            emit changed();
        };
        suggestions_[index] = make_button({}, "suggestion", toggle, "small");
        suggestions_[index]->setCheckable(true);
        suggestions_[index]->setToolTip(t("Show how play may go on"));
        row->addWidget(suggestions_[index]);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(bar_);
    layout->addWidget(verdict_);
    layout->addLayout(row);
    layout->addWidget(add_);
    hide();

    connect(&analyst_, &Analyst::analysed, this, [this](const analysis::Analysis& found) {
        found_ = found;
        show_findings();
        emit changed();
    });
}

void AnalysisPanel::show_position(const std::optional<Game>& game) {
    if (game == game_) return;
    analyst_.stop();
    game_ = game;
    found_.reset();
    opened_.reset();
    setHidden(!game);
    if (!game) return;
    if (is_undecided(*game)) analyst_.analyse(*game);
    show_findings();
}

void AnalysisPanel::draw_on(BoardView& view) const {
    view.foreseen = line();
    if (!found_ || !view.foreseen.empty()) return;
    for (const analysis::Suggestion& move : found_->moves)
        view.hints.push_back({move.line.front(), AnalysisWording::percent(move.chance)});
}

void AnalysisPanel::show_findings() {
    std::optional<double> blacks_chance;
    if (found_) blacks_chance = game_.value().to_move() == Color::black ? found_->chance : 1 - found_->chance;
    bar_->show_chance(blacks_chance);
    bar_->setVisible(is_undecided(game_.value()));
    verdict_->setText(verdict());
    for (std::size_t index = 0; index < suggestions_.size(); ++index) {
        QPushButton* button = suggestions_[index];
        button->setVisible(found_ && !is_proved() && index < found_->moves.size());
        if (button->isHidden()) continue;
        const analysis::Suggestion& move = found_->moves[index];
        button->setText(
            QString("%1 · %2%").arg(Wording::move(move.line.front())).arg(AnalysisWording::percent(move.chance)));
        button->setChecked(opened_ == index);
    }
    add_->setHidden(line().empty());
}

QString AnalysisPanel::verdict() const {
    const Color mover = game_.value().to_move();
    if (!is_undecided(*game_)) return t("The game is over here. Step back to analyse it.");
    if (!found_) return t("Analysing…");
    if (found_->win) return AnalysisWording::forced_win(mover, *found_->win);
    if (found_->loss) return AnalysisWording::forced_win(other(mover), *found_->loss);
    if (!found_->best) return t("Every empty point is forbidden, so Black must pass.");
    if (opened_) return t("Play may go on like this, but it is not forced.");
    return t("The best moves for {color}:", {{"color", Wording::color(mover)}});
}

std::vector<Point> AnalysisPanel::line() const {
    if (is_proved()) return found_->win ? found_->win->line : found_->loss->line;
    return found_ && opened_ ? found_->moves.at(*opened_).line : std::vector<Point>();
}

}  // namespace gomoku::desktop
