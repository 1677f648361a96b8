#include "client/desktop/tournament/tournament_page.hpp"

#include <QShortcut>

#include "client/desktop/account/page_links.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/people/challenge_list.hpp"
#include "client/desktop/people/nameplates.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/tournament/entry_panel.hpp"
#include "client/desktop/tournament/standings_table.hpp"
#include "client/desktop/tournament/tournament_wording.hpp"
#include "client/desktop/wall_time.hpp"

namespace gomoku::desktop {
namespace {

constexpr int tournament_side_width = 330;

}  // namespace

TournamentPage::TournamentPage(RemoteLink& link)
    : link_(link),
      name_(make_elided_label("title", "tournament_name")),
      facts_(make_elided_label("muted", "tournament_facts")),
      progress_(make_label({}, "headline", "progress")),
      outlook_(make_label({}, "", "outlook")),
      notice_(make_label({}, "call", "arbiters_notice")),
      obstacle_(make_label({}, "bad", "obstacle")),
      refusal_(make_label({}, "bad", "tournament_refusal")),
      about_(make_label({}, "muted", "about")),
      arbiter_(new NameLabel("muted", "arbiter")),
      playing_as_(new NameLabel("muted", "entering_as")),
      entry_(new EntryPanel(link)),
      table_heading_(make_label({}, "strong", "table_heading")),
      table_note_(make_label({}, "muted", "table_note")),
      table_(new StandingsTable) {
    auto* columns = new QHBoxLayout;
    columns->setSpacing(32);
    columns->addWidget(build_side());
    columns->addWidget(build_standings(), 1);
    columns->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(32, 20, 28, 28);
    layout->setSpacing(20);
    layout->addLayout(build_header());
    layout->addLayout(columns, 1);
    setFocusPolicy(Qt::ClickFocus);  // Not a button's, where a stray Enter would press it.

    connect(&link.tournament(), &TournamentWatch::changed, this, &TournamentPage::refresh);
    connect(&link, &Link::connection_changed, this, &TournamentPage::show_side);
    connect(&link.session(), &Session::standing_changed, this, &TournamentPage::show_side);
    connect(&link.lobby(), &Lobby::seats_changed, this, &TournamentPage::show_side);
    connect(&tick_, &QTimer::timeout, this, &TournamentPage::show_side);
    connect(entry_, &EntryPanel::room_chosen, this, &TournamentPage::room_chosen);
    connect(table_, &StandingsTable::room_chosen, this, &TournamentPage::room_chosen);
    refresh();
}

void TournamentPage::notify(const QString& text) {
    show_unless_empty(refusal_, text);
}

void TournamentPage::showEvent(QShowEvent* /*event*/) {
    tick_.start(std::chrono::milliseconds(250));
    show_side();
}

void TournamentPage::hideEvent(QHideEvent* /*event*/) {
    tick_.stop();
    refusal_->hide();
}

QLayout* TournamentPage::build_header() {
    const auto close = [this] { link_.tournament().close(); };
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, close);
    auto* header = new QGridLayout;
    header->setVerticalSpacing(0);
    header->addWidget(name_, 0, 0);
    header->addWidget(facts_, 1, 0);
    header->addWidget(make_button(t("Bac&k"), "close_tournament", close), 0, 1);
    header->setColumnStretch(0, 1);
    return header;
}

QWidget* TournamentPage::build_side() {
    sign_in_ = make_button(t("Sign in"), "sign_in_to_enter", [this] { emit sign_in_requested(); }, "primary");
    register_ = make_button(t("Create an account"), "register_to_enter", [this] { emit registration_requested(); });
    const auto browse = [this] {
        if (const auto server = link_.session().archive())
            open_tournament_page(*server, QString::fromStdString(link_.tournament().id()));
    };
    browse_ = make_button(t("Pairings and more, in the browser"), "browse_tournament", browse, "link");
    // One long word must not widen the column.
    for (QLabel* label : {notice_, about_}) label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    refusal_->hide();

    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{progress_, outlook_, obstacle_, entry_, sign_in_, register_,
                                                         refusal_, notice_, playing_as_, arbiter_, about_})
        layout->addWidget(part);
    layout->addWidget(browse_, 0, Qt::AlignLeft);
    layout->addStretch();
    layout->addWidget(new ChallengeList(link_, ChallengeList::Shape::narrow, side));
    QScrollArea* scroll = make_scrollable(side);
    scroll->setFixedWidth(tournament_side_width);
    return scroll;
}

QWidget* TournamentPage::build_standings() {
    auto* card = new QFrame;
    set_role(card, "card");
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(14, 14, 14, 10);
    layout->addWidget(table_heading_);
    layout->addWidget(table_, 1);
    layout->addWidget(table_note_);
    layout->addStretch();
    return card;
}

void TournamentPage::refresh() {
    show_side();
    show_standings();
}

void TournamentPage::show_side() {
    const auto& state = link_.tournament().state();
    const auto& obstacle = link_.tournament().obstacle();
    const Standing& standing = link_.session().standing();
    show_unless_empty(obstacle_, obstacle ? TournamentWording::obstacle(*obstacle) : QString());
    if (state) {
        const WallTime now = wall_time_now();
        show_facts(*state, now);
        entry_->show_entry(*state, now);
    } else {
        name_->setText(t("Tournament"));
        facts_->clear();
        show_unless_empty(progress_, obstacle ? QString() : t("Loading…"));
        for (QWidget* part : std::initializer_list<QWidget*>{outlook_, entry_, notice_, about_}) part->hide();
    }
    playing_as_->show_sentence(t("Playing as {name}", {{"name", NameLabel::blank(0)}}),
                               {{standing.name, standing.is_member()}});
    playing_as_->setVisible(state && state->heading.plan.is_online);
    arbiter_->setVisible(state.has_value());
    browse_->setVisible(state.has_value());

    const bool is_refused = !state && obstacle && std::holds_alternative<proto::Error>(*obstacle);
    const bool wants_account = (state ? entry_->lacks_account() : is_refused) && !link_.room();
    sign_in_->setVisible(wants_account && standing.has_accounts() && !link_.session().is_signed_in());
    register_->setVisible(wants_account && standing.may_register() && (state || standing.is_shut_out()));
}

void TournamentPage::show_facts(const proto::TournamentState& state, WallTime now) {
    const proto::TournamentHeading& heading = state.heading;
    const proto::TournamentPlan& plan = heading.plan;
    name_->setText(QString::fromStdString(plan.name));
    QStringList facts{TournamentWording::system(plan.system)};
    if (plan.rounds > 0) facts << t("Rounds: {count}", {{"count", plan.rounds}});
    facts << RulesWording::settings(plan.settings);
    facts_->setText(facts.join(" · "));
    show_unless_empty(progress_, TournamentWording::progress(heading.status, heading.round, plan.rounds));
    show_unless_empty(outlook_, TournamentWording::outlook(state, now));
    show_unless_empty(notice_, heading.notice ? t("{name}: {text}", {{"name", t("Arbiter")},
                                                                     {"text", QString::fromStdString(*heading.notice)}})
                                              : QString());
    show_unless_empty(about_, QString::fromStdString(plan.about.value_or("")));
    arbiter_->show_sentence(t("{name}: {text}", {{"name", t("Arbiter")}, {"text", NameLabel::blank(0)}}),
                            {plate_of(state.arbiter)});
}

void TournamentPage::show_standings() {
    const auto& state = link_.tournament().state();
    table_->parentWidget()->setVisible(state.has_value());
    if (!state) return;
    const proto::TournamentHeading& heading = state->heading;
    const proto::Entrant* me = participation_of(*state, link_.player_id(), wall_time_now()).entrant;
    table_->show_standings(*state, me != nullptr ? me->number : 0);
    table_->setVisible(table_->rowCount() > 0);
    table_heading_->setText(heading.round > 0 ? t("Standings")
                                              : t("Entrants: {count}", {{"count", heading.entrant_count}}));
    QString note;
    if (table_->rowCount() == 0) note = t("Nobody has entered yet.");
    if (table_->rowCount() == proto::TournamentUpdate::most_places && heading.entrant_count > table_->rowCount())
        note = t("These are the first {count}. The browser shows them all.", {{"count", table_->rowCount()}});
    show_unless_empty(table_note_, note);
}

}  // namespace gomoku::desktop
