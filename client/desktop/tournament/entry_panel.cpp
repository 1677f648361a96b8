#include "client/desktop/tournament/entry_panel.hpp"

#include <algorithm>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/tournament/tournament_wording.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {

EntryPanel::EntryPanel(RemoteLink& link)
    : link_(link),
      place_(make_label({}, "strong", "my_place")),
      stage_(make_label({}, "", "my_entry")),
      byes_(make_label({}, "notice", "my_byes")),
      problem_(make_label({}, "bad", "entry_problem")) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->setSpacing(8);
    for (QLabel* label : {place_, stage_, byes_}) layout->addWidget(label);
    build_buttons();
    layout->addWidget(problem_);
    problem_->hide();
    connect(&link.tournament(), &TournamentWatch::refused, this,
            [this](const proto::Error& error) { show_unless_empty(problem_, Wording::error(error)); });
}

void EntryPanel::build_buttons() {
    const auto enter = [this] { ask(proto::request::EnterTournament{link_.tournament().id()}); };
    board_ = make_button(t("Go to my board"), "my_board", [this] { emit room_chosen(room_); }, "primary");
    enter_ = make_button({}, "enter", enter, "primary");
    check_in_ = make_button(t("Check in"), "check_in", enter, "primary");
    return_ = make_button(t("Return to the tournament"), "return", enter, "primary");
    bye_ = make_button({}, "bye", [this] { ask(bye_request_); });
    withdraw_ = make_button(t("Withdraw|tournament"), "withdraw_entry", [this] { withdraw(); });
    for (QPushButton* button : {board_, enter_, check_in_, return_, bye_, withdraw_}) layout()->addWidget(button);
}

void EntryPanel::show_entry(const proto::TournamentState& state, WallTime now) {
    Participation mine = participation_of(state, link_.player_id(), now);
    room_ = mine.game != nullptr ? mine.game->room.value_or("") : "";
    if (!is_under_way(room_)) {
        room_.clear();
        if (mine.stage == Stage::playing) mine.stage = Stage::waiting;
    }
    lacks_account_ =
        mine.stage == Stage::may_enter && state.heading.plan.settings.rated && !link_.session().standing().is_member();
    show_unless_empty(place_, TournamentWording::place(state, mine));
    show_unless_empty(stage_, lacks_account_ ? t("A rated tournament needs an account.")
                                             : TournamentWording::stage(state, mine, now));
    show_byes(state.heading, mine);
    show_buttons(state, mine);
    set_role(this, !room_.empty() || mine.stage == Stage::must_check_in ? "active" : "card");
    setHidden(place_->isHidden() && stage_->isHidden());
}

/// An arena's state learns of a game's end only with the next pairing.
bool EntryPanel::is_under_way(const std::string& room) const {
    if (link_.room() && link_.room()->state.code == room) return link_.is_playing();
    const auto seat = link_.lobby().seats().find(room);
    return seat != link_.lobby().seats().end() && (!seat->second || seat->second->listing.status == Status::playing);
}

void EntryPanel::show_buttons(const proto::TournamentState& state, const Participation& mine) {
    const auto is = [&mine](std::initializer_list<Stage> stages) { return std::ranges::count(stages, mine.stage) > 0; };
    const bool is_in =
        is({Stage::awaits_check_in, Stage::must_check_in, Stage::playing, Stage::has_bye, Stage::waiting});
    const bool has_rounds_to_come = state.heading.plan.rounds == 0 || state.heading.round < state.heading.plan.rounds;
    board_->setVisible(!room_.empty());
    enter_->setText(state.heading.plan.entry == proto::Entry::approval ? t("Apply to play") : t("Enter|tournament"));
    enter_->setVisible(is({Stage::may_enter}) && !lacks_account_);
    check_in_->setVisible(is({Stage::must_check_in}));
    return_->setVisible(is({Stage::withdrawn}) && has_rounds_to_come);
    bye_->setVisible(is_in && has_rounds_to_come && state.heading.plan.system == tournament::System::swiss);
    withdraw_->setVisible((is_in && has_rounds_to_come) || is({Stage::applicant}));
    for (QPushButton* button : {enter_, check_in_, return_, bye_, withdraw_})
        button->setEnabled(link_.tournament().may_ask());
}

void EntryPanel::show_byes(const proto::TournamentHeading& heading, const Participation& mine) {
    bye_request_ = {.tournament = heading.id, .round = heading.round + 1};
    QStringList lines;
    if (mine.entrant != nullptr && !mine.entrant->is_withdrawn && mine.stage != Stage::done) {
        for (const proto::RequestedBye& bye : mine.entrant->byes) {
            if (bye.round == bye_request_.round) bye_request_.cancel = true;
            if (bye.round <= heading.round) continue;
            lines << (bye.kind == tournament::ByeKind::half
                          ? t("You sit out round {round}, for half a point.", {{"round", bye.round}})
                          : t("You sit out round {round}, for no points.", {{"round", bye.round}}));
        }
    }
    show_unless_empty(byes_, lines.join('\n'));
    bye_->setText(bye_request_.cancel ? t("Play after all")
                                      : t("Sit out round {round}", {{"round", bye_request_.round}}));
}

void EntryPanel::ask(const proto::Request& request) {
    problem_->hide();
    if (link_.tournament().may_ask()) {
        link_.tournament().ask(request);
    } else {
        show_unless_empty(problem_, t("That needs a connection to the server."));
    }
}

void EntryPanel::withdraw() {
    ask_to_confirm(this, t("You will not be paired any more. A game under way goes on."), t("Withdraw|tournament"),
                   [this, id = link_.tournament().id()] { ask(proto::request::LeaveTournament{id}); });
}

}  // namespace gomoku::desktop
