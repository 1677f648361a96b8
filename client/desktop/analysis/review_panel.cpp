#include "client/desktop/analysis/review_panel.hpp"

#include "client/desktop/analysis/analysis_wording.hpp"
#include "client/desktop/analysis/chance_views.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

ReviewPanel::ReviewPanel(int nodes)
    : analyst_(nodes),
      progress_(new QProgressBar),
      overview_(new QWidget),
      graph_(new ChanceGraph),
      text_(make_label({}, "", "remark")) {
    build();
    hide();
    connect(graph_, &ChanceGraph::place_chosen, this,
            [this](int place) { emit node_chosen(line_.value().nodes.at(place)); });
    connect(&analyst_, &Analyst::reviewed, this, &ReviewPanel::reviewed);
    connect(&analyst_, &Analyst::progressed, this, [this](int done, int all) {
        progress_->setMaximum(all);
        progress_->setValue(done);
    });
    connect(&analyst_, &Analyst::analysed, this, [this](const analysis::Analysis& answer) {
        retry_.value().take_answer(answer);
        show_change();
    });
}

void ReviewPanel::show_line(const std::optional<ReviewedLine>& line, record::NodeId node) {
    const bool is_new = !line || !line_ || !line->has_same_moves(*line_) || (line_->findings && !line->findings);
    if (is_new || (line->findings && node != node_)) {
        analyst_.stop();
        retry_.reset();
        wants_missed_win_ = false;
    }
    if (is_new && line && !line->findings) {
        progress_->setValue(0);
        analyst_.review(line->game, line->first());
    }
    line_ = line;
    node_ = node;
    show_state();
    show();
}

void ReviewPanel::put_away() {
    analyst_.stop();
    line_.reset();
    retry_.reset();
    hide();
}

void ReviewPanel::draw_on(BoardView& view) const {
    if (remark() == nullptr) return;
    view.foreseen = numbered();
    if (!retry_) view.better = remark()->better;
    if (!is_before_the_move()) return;

    const Point played = view.moves.back().value();
    view.moves.pop_back();
    view.winning_line.clear();
    view.branches.clear();
    view.labels.clear();
    view.marks = {{played, record::Mark::cross}};
    if (!retry_) return;
    const Task task = retry_->before().task();
    view.in_hand = retry_->before().to_move();
    view.forbidden.insert(task.forbidden.begin(), task.forbidden.end());
    view.picks_freely = true;
}

void ReviewPanel::toggle_retry() {
    analyst_.stop();
    if (retry_) {
        retry_.reset();
    } else {
        retry_.emplace(line_.value(), *remark());
    }
    show_change();
}

void ReviewPanel::try_move(Point point) {
    analyst_.stop();
    if (const auto game = retry_.value().try_move(point)) analyst_.analyse(*game);
    show_change();
}

void ReviewPanel::build() {
    const auto make_jump = [this](const QString& symbol, const char* name, const QString& meaning, int direction) {
        QPushButton* button =
            make_button(symbol, name, [this, direction] { emit node_chosen(marked_move(direction).value()); }, "quiet");
        button->setAccessibleName(meaning);
        button->setToolTip(meaning);
        return button;
    };
    const auto switch_proof = [this] {
        wants_missed_win_ = !wants_missed_win_;
        show_change();
    };
    previous_ = make_jump("◄", "previous_remark", t("Previous marked move"), -1);
    next_ = make_jump("►", "next_remark", t("Next marked move"), 1);
    other_proof_ = make_button({}, "other_proof", switch_proof, "link");
    retry_button_ = make_button({}, "try_again", [this] { toggle_retry(); }, "small");
    add_ = make_button(t("Add as a variation"), "add_line", [this] { request_variation(); }, "small");
    progress_->setObjectName("review_progress");
    progress_->setAccessibleName(t("Reviewing the game…"));
    progress_->setTextVisible(false);

    auto* overview = new QHBoxLayout(overview_);
    overview->setContentsMargins(0, 0, 0, 0);
    overview->setSpacing(0);
    overview->addWidget(previous_);
    overview->addWidget(graph_, 1);
    overview->addWidget(next_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(retry_button_);
    buttons->addWidget(add_);
    set_role(this, "card");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 8);
    layout->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{overview_, text_, progress_}) layout->addWidget(part);
    layout->addWidget(other_proof_, 0, Qt::AlignLeft);
    layout->addLayout(buttons);
}

void ReviewPanel::show_state() {
    const bool is_done = line_ && line_->findings;
    const analysis::Remark* shown = remark();
    progress_->setVisible(line_ && !is_done);
    overview_->setVisible(is_done);
    if (is_done) {
        graph_->show_review(*line_->findings, line_->place_of(node_));
        previous_->setEnabled(marked_move(-1).has_value());
        next_->setEnabled(marked_move(1).has_value());
    }
    text_->setText(text());
    other_proof_->setVisible(shown != nullptr && shown->missed && shown->allowed && !retry_);
    other_proof_->setText(wants_missed_win_ ? t("Show the win that it allows") : t("Show the win that it misses"));
    retry_button_->setVisible(shown != nullptr);
    retry_button_->setText(retry_ ? t("Show the answer") : t("Try it again"));
    add_->setVisible(shown != nullptr);
    add_->setEnabled(!retry_ || !numbered().empty());
}

void ReviewPanel::show_change() {
    show_state();
    emit changed();
}

QString ReviewPanel::text() const {
    if (!line_) return t("There are no moves to review.");
    if (!line_->findings) return t("Reviewing the game…");
    if (retry_) return retry_->verdict();
    if (const analysis::Remark* shown = remark()) {
        const QString said = AnalysisWording::remark(*shown, line_->mover(shown->move), line_->played(shown->move));
        return shown->move == line_->findings->turning_point ? t("The turning point: {remark}", {{"remark", said}})
                                                             : said;
    }
    QStringList lines{AnalysisWording::summary(*line_)};
    if (const auto place = line_->place_of(node_))
        lines.prepend(AnalysisWording::chances(line_->findings->chances.at(*place)));
    return lines.join('\n');
}

std::optional<record::NodeId> ReviewPanel::marked_move(int direction) const {
    const std::vector<record::NodeId>& nodes = line_.value().nodes;
    for (int place = line_->place_of(node_).value_or(0) + direction; place > 0 && place < std::ssize(nodes);
         place += direction) {
        if (line_->remark_at(nodes[place]) != nullptr) return nodes[place];
    }
    return std::nullopt;
}

std::vector<Point> ReviewPanel::numbered() const {
    if (retry_) return retry_->line();
    const analysis::Remark* const marked = remark();
    if (marked == nullptr) return {};
    const auto& proof = is_before_the_move() ? marked->missed : marked->allowed;
    return proof ? proof->line : std::vector<Point>();
}

bool ReviewPanel::is_before_the_move() const {
    return retry_ || (remark()->missed && (wants_missed_win_ || !remark()->allowed));
}

/// Where no stones are numbered, it is the better move that is wanted.
void ReviewPanel::request_variation() {
    const std::vector<Point> moves = numbered();
    const bool replaces_the_move = is_before_the_move() || moves.empty();
    emit variation_requested(replaces_the_move ? line_.value().nodes.at(remark()->move) : node_,
                             moves.empty() ? std::vector{remark()->better} : moves);
}

}  // namespace gomoku::desktop
