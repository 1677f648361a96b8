#include "client/desktop/start/game_list.hpp"

#include <span>
#include <utility>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/replay/replay_wording.hpp"
#include "client/desktop/start/game_row.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {
namespace {

/// Several times what a server sends. Each row costs widgets, so a reply must not decide their number.
constexpr std::size_t max_game_rows = 200;

constexpr auto rest_between_loads = std::chrono::seconds(30);

}  // namespace

GameList::GameList(RemoteLink& link, Scope scope)
    : link_(link),
      scope_(scope),
      archive_(link.session().timing()),
      identity_(link.session().identity()),
      retry_(make_button(t("Try again"), "retry", [this] { load(); })) {
    add_remedy(retry_);
    connect(&link, &Link::connection_changed, this, &GameList::follow_link);
    connect(&link.lobby(), &Lobby::archive_changed, this, &GameList::take_news);
    connect(&link, &RemoteLink::restored, this, [this] { take_news(true); });  // Some may have been missed.
    connect(&link.session(), &Session::standing_changed, this, [this] {
        if (link_.is_online() && link_.session().identity())
            take_news(true);  // It may bring a new name, or new rights.
    });
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &GameList::load_if_stale);
    connect(&archive_, &ArchiveClient::page_came, this, &GameList::show_games);
    connect(&archive_, &ArchiveClient::failed, this, [this](const FetchTrouble& trouble) {
        show_instead(ReplayWording::trouble(trouble, t("This server keeps no list of games.")), "bad");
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

void GameList::leaveEvent(QEvent* /*event*/) {
    if (const auto page = std::exchange(held_back_, std::nullopt)) show_games(*page);
}

void GameList::take_news(bool mine) {
    if (!isVisible() || cursor() || (scope_ == Scope::mine && !mine)) return;
    is_stale_ = true;
    if (mine) {
        load();
    } else if (!rest_.isActive()) {
        load_if_stale();
    }
}

void GameList::load_if_stale() {
    if (!is_stale_ || !isVisible()) return;
    rest_.start(rest_between_loads);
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
    is_stale_ = false;
    if (!identity_) {
        show_instead(t("Connect to a server to see its games."));
        return;
    }
    const Standing& standing = link_.session().standing();
    if (standing.is_shut_out()) {
        show_instead(t("This server is for players with an account."));
        return;
    }
    if (page_.games.empty()) show_instead(t("Loading…"));
    GameQuery query{.cursor = cursor()};
    if (scope_ == Scope::mine) {
        query.player = identity_->player;
    } else if (const auto own = standing.school_class(); own && own->is_kept_to_itself) {
        query.school_class = own->id;
    }
    archive_.fetch_page(link_.session().archive().value(), query);
}

void GameList::show_games(const proto::GamePage& page) {
    if (page.games.empty()) {
        show_instead(scope_ == Scope::mine ? t("Each game that you finish is kept here.")
                                           : t("No public game has been finished here yet."));
        return;
    }
    if (page == page_) return;  // The rows stay, and with them the place that the user has scrolled to.
    if (underMouse() && !page_.games.empty()) {
        held_back_ = page;
        return;
    }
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
    held_back_.reset();
    clear_layout(rows());
    show_placeholder(text, role);
    show_pager(std::nullopt);
    retry_->hide();
}

}  // namespace gomoku::desktop
