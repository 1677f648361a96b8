#include "client/desktop/start/game_list.hpp"

#include <span>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/replay/replay_wording.hpp"
#include "client/desktop/start/game_row.hpp"

namespace gomoku::desktop {
namespace {

/// Several times what a server sends. Each row costs widgets, so a reply must not decide their number.
constexpr std::size_t max_game_rows = 200;

}  // namespace

GameList::GameList(RemoteLink& link, Scope scope)
    : link_(link),
      scope_(scope),
      archive_(link.session().timing()),
      identity_(link.session().identity()),
      retry_(make_button(tr("Try again"), "retry", [this] { load(); })) {
    add_remedy(retry_);
    connect(&link, &Link::connection_changed, this, &GameList::follow_link);
    connect(&archive_, &ArchiveClient::page_came, this, &GameList::show_games);
    connect(&archive_, &ArchiveClient::failed, this, [this](const FetchTrouble& trouble) {
        show_instead(ReplayWording::trouble(trouble, tr("This server keeps no list of games.")), "bad");
        retry_->show();
    });
    connect(this, &PagedList::turned, this, [this] {
        show_instead({});
        load();
    });
}

void GameList::showEvent(QShowEvent* /*event*/) {
    load();
}

void GameList::follow_link() {
    if (identity_ == link_.session().identity()) return;
    identity_ = link_.session().identity();
    archive_.cancel();
    return_to_first_page();
    show_instead({});
    if (isVisible()) load();
}

void GameList::load() {
    if (!identity_) {
        show_instead(tr("Connect to a server to see its games."));
        return;
    }
    if (page_.games.empty()) show_instead(tr("Loading…"));
    archive_.fetch_page(link_.session().archive().value(), scope_ == Scope::mine ? identity_ : std::nullopt, cursor());
}

void GameList::show_games(const proto::GamePage& page) {
    if (page.games.empty()) {
        show_instead(scope_ == Scope::mine ? tr("You have finished no game here yet.")
                                           : tr("No public game has been finished here yet."));
        return;
    }
    if (page == page_) return;  // The rows stay, and with them the place that the user has scrolled to.
    show_instead({});
    page_ = page;
    for (const proto::ArchivedGame& game : std::span(page.games).first(std::min(page.games.size(), max_game_rows))) {
        auto* row = new GameRow(game, identity_.value().player);
        connect(row, &QPushButton::clicked, this, [this, game] { emit game_chosen(game); });
        rows()->addWidget(row);
    }
    chain_tab_order();
    show_pager(page.next);
}

void GameList::show_instead(const QString& text, const char* role) {
    page_ = {};
    clear_layout(rows());
    show_placeholder(text, role);
    show_pager(std::nullopt);
    retry_->hide();
}

}  // namespace gomoku::desktop
