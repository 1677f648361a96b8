// The part of StartPage that lays it out.

#include <QHBoxLayout>

#include "client/desktop/account/account_panel.hpp"
#include "client/desktop/board/stone.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/people/challenge_list.hpp"
#include "client/desktop/players/player_field.hpp"
#include "client/desktop/start/game_list.hpp"
#include "client/desktop/start/list_tabs.hpp"
#include "client/desktop/start/live_list.hpp"
#include "client/desktop/start/quick_match_row.hpp"
#include "client/desktop/start/room_list.hpp"
#include "client/desktop/start/start_page.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/tournament/tournament_list.hpp"

namespace gomoku::desktop {
namespace {

constexpr int form_width = 330;

}  // namespace

QWidget* StartPage::build_lists() {
    auto* rooms = new RoomList(link_);
    auto* live = new LiveList(link_);
    auto* present = new QWidget;
    auto* present_layout = new QVBoxLayout(present);
    present_layout->setContentsMargins(0, 0, 0, 0);
    present_layout->setSpacing(16);
    present_layout->addWidget(rooms, 1);
    present_layout->addWidget(live);
    connect(rooms, &RoomList::join_requested, this, &StartPage::enter);
    connect(live, &LiveList::join_requested, this, &StartPage::enter);

    auto* mine = new GameList(link_, GameList::Scope::mine);
    auto* recent = new GameList(link_, GameList::Scope::recent);
    for (const GameList* games : {mine, recent}) connect(games, &GameList::game_chosen, this, &StartPage::game_chosen);

    auto* tabs = new ListTabs;
    tabs->add(t("&Rooms"), "rooms", present);
    tabs->add(t("&My games"), "my_games", mine);
    tabs->add(t("R&ecent games"), "recent_games", recent);
    tabs->add(t("Tour&naments"), "tournaments", new TournamentList(link_));
    // Under the lists, where its coming moves none of their rows.
    tabs->layout()->addWidget(new ChallengeList(link_, ChallengeList::Shape::wide, tabs));
    return tabs;
}

QLayout* StartPage::build_masthead() {
    auto* picture = new QLabel;
    picture->setPixmap(emblem(64, devicePixelRatioF()));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(make_label(t("Gomoku"), "title"));
    words->addWidget(make_label(t("Five in a row wins."), "muted"));
    auto* masthead = new QHBoxLayout;
    masthead->setSpacing(16);
    masthead->addWidget(picture);
    masthead->addLayout(words, 1);
    return masthead;
}

QLayout* StartPage::build_join_row() {
    code_->setAccessibleName(t("Room code"));
    auto* row = new QHBoxLayout;
    row->addWidget(code_, 1);
    row->addWidget(make_button(t("&Join"), "join", [this] { join_by_code(std::nullopt); }));
    row->addWidget(make_button(t("&Watch"), "watch", [this] { join_by_code(proto::Role::spectator); }));
    return row;
}

QWidget* StartPage::build_form() {
    auto* form = new QWidget;
    auto* layout = new QVBoxLayout(form);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(6);
    layout->addLayout(build_masthead());
    layout->addSpacing(22);
    layout->addWidget(player_);
    layout->addWidget(account_);
    layout->addSpacing(6);
    server_->setAccessibleName(t("Server or invite link"));
    layout->addWidget(make_label(server_->accessibleName(), "muted"));
    layout->addWidget(server_);
    connection_->setMinimumHeight(40);  // Two lines, so that the buttons stay put under the pointer.
    connection_->setAlignment(Qt::AlignTop);
    layout->addWidget(connection_);
    access_->setAccessibleName(t("Access code"));
    layout->addWidget(access_);
    layout->addWidget(make_button(t("&Create a room"), "create", [this] { create_room(); }, "primary"));
    layout->addSpacing(6);
    layout->addWidget(make_button(t("&Play the computer"), "computer", [this] { play_the_computer(); }));
    layout->addSpacing(6);
    auto* quick_match = new QuickMatchRow(link_.quick_match(), link_.session());
    connect(quick_match, &QuickMatchRow::requested, this, [this](const proto::Settings& settings) {
        if (apply_fields()) link_.quick_match().start(settings);
    });
    layout->addWidget(quick_match);
    layout->addSpacing(6);
    layout->addLayout(build_join_row());
    layout->addWidget(problem_);
    layout->addStretch();
    layout->addWidget(make_label(t("No server needed"), "muted"));
    layout->addWidget(make_button(t("&Two players at this computer"), "local", [this] { start_local_game(); }));
    auto* records = new QHBoxLayout;
    records->addWidget(make_button(t("&Open a file…"), "open_file", [this] { emit file_requested(); }));
    records->addWidget(make_button(t("Pa&ste moves"), "paste_moves", [this] { emit paste_requested(); }));
    layout->addLayout(records);
    QScrollArea* scroll = make_scrollable(form);
    scroll->setFixedWidth(form_width);
    return scroll;
}

}  // namespace gomoku::desktop
