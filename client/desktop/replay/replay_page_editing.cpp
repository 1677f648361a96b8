// The part of ReplayPage that changes the record, by the user's hand or the computer's.

#include "client/desktop/analysis/review_panel.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/replay/edit_bar.hpp"
#include "client/desktop/replay/notes_panel.hpp"
#include "client/desktop/replay/replay_page.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

void ReplayPage::connect_editing() {
    connect(board(), &BoardWidget::point_chosen, this, &ReplayPage::take_click);
    connect(board(), &BoardWidget::chosen_empty_handed, this, [this](Point point) {
        if (const auto branch = study().branch_with(point)) {
            go_to_node(*branch);
        } else if (try_->isVisible() && try_->isEnabled()) {
            notify(t("To place stones here, choose “Try moves and add notes”."));
        }
    });
    connect(notes_, &NotesPanel::comment_typed, this, &ReplayPage::take_comment);
    connect(edit_bar_, &EditBar::tool_chosen, this, [this](Tool tool) {
        replay().set_tool(tool);
        set_computer(std::nullopt);
    });
    connect(edit_bar_, &EditBar::side_to_move_chosen, this,
            [this](Color color) { show_edit(study().set_side_to_move(color)); });
    connect(edit_bar_, &EditBar::pass_requested, this, [this] {
        show_edit(study().play(std::nullopt));
        let_computer_answer();
    });
    connect(edit_bar_, &EditBar::promotion_requested, this, [this] { show_edit(study().make_main_line()); });
    connect(edit_bar_, &EditBar::cut_requested, this, &ReplayPage::ask_to_cut);
    connect(edit_bar_, &EditBar::computer_requested, this, &ReplayPage::set_computer);
    connect(edit_bar_, &EditBar::end_requested, this, &ReplayPage::toggle_editing);
    connect(&thinker_, &Thinker::decided, this, [this](const Deed& deed) {
        const auto* move = std::get_if<action::Move>(&deed);
        show_edit(study().play(move != nullptr ? Move(move->at) : std::nullopt));
    });
}

void ReplayPage::toggle_editing() {
    if (replay().tool()) {
        replay().stop_editing();
    } else {
        replay().start_editing();
    }
    board()->setFocus();
    show_edit(false);
}

void ReplayPage::take_click(Point point) {
    if (review_->is_retrying()) {
        review_->try_move(point);
    } else if (!thinker_.is_thinking()) {
        show_edit(replay().use_tool(point, edit_bar_->label()));
        let_computer_answer();
    }
}

void ReplayPage::take_comment(const std::string& comment) {
    record::Notes notes = study().notes();
    notes.comment = comment;
    std::erase(notes.comment, '\0');
    if (study().annotate(notes)) viewer_.note_edit();
    show_steps();
}

void ReplayPage::switch_variation(int direction) {
    if (study().step() == 0) return;
    const std::vector<record::NodeId> ways = study().branches(study().line()[study().step() - 1]);
    const auto next = std::ranges::find(ways, study().node()) - ways.begin() + direction;
    if (next >= 0 && next < std::ssize(ways)) go_to_node(ways[next]);
}

void ReplayPage::ask_to_cut() {
    ask_to_confirm(this, t("Delete this step and all after it, with their variations and notes?"), t("Delete"),
                   [this, node = study().node()] {
                       study().go_to(node);  // The computer may have moved meanwhile.
                       show_edit(study().cut());
                   });
}

void ReplayPage::set_computer(std::optional<int> level) {
    if (level) {
        replay().set_tool(Tool::move);
        emit advice_requested();
    }
    replay().set_sparring(level ? std::optional(Sparring{other(study().position().to_move()), *level}) : std::nullopt);
    show_edit(false);
}

void ReplayPage::let_computer_answer() {
    const auto& computer = replay().sparring();
    if (is_competing_ || thinker_.is_thinking() || !computer || computer->color != study().position().to_move()) return;
    if (const Game game = replay().judged().value(); !game.result()) thinker_.think(game, computer->level);
}

void ReplayPage::show_edit(bool has_changed) {
    if (has_changed) viewer_.note_edit();
    drop_notice();
    go_to(study().step());
}

}  // namespace gomoku::desktop
