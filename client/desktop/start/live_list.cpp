#include "client/desktop/start/live_list.hpp"

#include <QPainter>
#include <algorithm>

#include "client/desktop/board/board_painter.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/people/nameplates.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {
namespace {

constexpr int board_side = 148;
constexpr int padding = 8;
constexpr QSize tile_size(board_side + 2 * padding, board_side + 58);

}  // namespace

class LiveTile final : public QPushButton {
public:
    LiveTile() : players_(new NameLabel("", "live_players")), viewers_(make_elided_label("muted", "live_viewers")) {
        setObjectName("live_game");
        set_role(this, "tile");
        setFixedSize(tile_size);
        setCursor(Qt::PointingHandCursor);
        setAutoDefault(true);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(padding, board_side + padding + 4, padding, 6);
        layout->setSpacing(0);
        layout->addWidget(players_);
        layout->addWidget(viewers_);
    }

    void show_game(const proto::LiveGame& game) {
        view_ = {.size = game.listing.settings.size, .moves = game.moves};
        proto::Seats seats = game.listing.seats;
        setAccessibleName(t("Watch {players}", {{"players", Wording::versus(seats, game.black)}}));
        QStringList facts{t("Watching: {count}", {{"count", game.listing.spectators}})};
        for (const Seat seat : both_seats) {
            // Beside the names there is no room for a computer's level.
            if (const auto level = seats[seat] ? std::exchange(seats[seat]->level, std::nullopt) : std::nullopt)
                facts.prepend(Wording::level(*level));
        }
        show_versus(*players_, seats, game.black);
        viewers_->setText(facts.join(" · "));
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(padding, padding);
        paint_thumbnail(painter, {QSizeF(board_side, board_side), view_.size, devicePixelRatioF()}, view_);
    }

private:
    BoardView view_;
    NameLabel* players_;
    QLabel* viewers_;
};

LiveList::LiveList(RemoteLink& link) : row_(new QHBoxLayout), scroll_(make_scrollable(new QWidget)) {
    set_role(this, "card");
    auto* content = new QHBoxLayout(scroll_->widget());
    content->setContentsMargins(0, 0, 0, 0);
    content->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    content->addLayout(row_);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    scroll_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll_->setFixedHeight(tile_size.height() + 12);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 14, 18, 6);
    layout->setSpacing(10);
    layout->addWidget(make_label(t("Games under way"), "headline"));
    layout->addWidget(scroll_);
    hide();

    connect(&link.lobby(), &Lobby::live_games_changed, this, &LiveList::show_games);
    connect(&link, &Link::connection_changed, this, [this, &link] {
        if (!link.is_online()) show_games({});
    });
}

void LiveList::leaveEvent(QEvent* /*event*/) {
    for (LiveTile* tile : order_) place_last(row_, tile, this);
}

void LiveList::show_games(const proto::LiveGames& live) {
    std::erase_if(tiles_, [&](const auto& entry) {
        const auto is_this_one = [&](const proto::LiveGame& game) { return game.listing.code == entry.first; };
        if (std::ranges::any_of(live.games, is_this_one)) return false;
        entry.second->hide();
        entry.second->deleteLater();
        return true;
    });
    order_.clear();
    for (const proto::LiveGame& game : live.games) {
        LiveTile*& tile = tiles_[game.listing.code];
        if (tile == nullptr) {
            tile = new LiveTile;
            connect(tile, &QPushButton::clicked, this,
                    [this, code = game.listing.code] { emit join_requested({code, proto::Role::spectator}); });
        }
        tile->show_game(game);
        order_.push_back(tile);
        place_last(row_, tile, this);
    }
    setVisible(!live.games.empty());
}

}  // namespace gomoku::desktop
