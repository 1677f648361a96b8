#include "client/desktop/start/game_row.hpp"

#include <QGridLayout>

#include "client/desktop/board/board_painter.hpp"
#include "client/desktop/link/room_game.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/people/nameplates.hpp"
#include "client/desktop/replay/replay_wording.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {
namespace {

constexpr int thumbnail_side = 64;
constexpr int thumbnail_margin = 6;

/// Cells of whole pixels would leave much of so small a board unused.
constexpr qreal thumbnail_subpixels = 4;

}  // namespace

GameRow::GameRow(const proto::ArchivedGame& game, const std::string& me)
    : view_{.size = game.settings.size, .moves = game.moves} {
    setObjectName("game_row");
    set_role(this, "tile");
    setFixedHeight(thumbnail_side + 2 * thumbnail_margin);
    setCursor(Qt::PointingHandCursor);
    setAutoDefault(true);

    QStringList facts{ReplayWording::move_count(game.moves.size()), RulesWording::settings(game.settings)};
    if (game.locked || !game.settings.is_public) facts.prepend(t("Private"));
    auto* players = new NameLabel("strong", "game_players");
    const proto::RoomState room = room_after(game);
    show_versus(*players, room.seats, Seat::first, room.rating_changes);
    QLabel* details = make_elided_label("muted", "game_facts");
    details->setText(facts.join(" · "));
    QLabel* outcome = make_outcome(game, me);
    QLabel* date = make_label(ReplayWording::date(game), "muted");
    for (QLabel* label : {outcome, date}) label->setWordWrap(false);
    setAccessibleName(QStringList{players->text(), outcome->text(), date->text()}.join(", "));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(thumbnail_side + thumbnail_margin + 12, 14, 14, 14);
    layout->setVerticalSpacing(0);
    layout->addWidget(players, 0, 0, 1, 2);
    layout->addWidget(outcome, 0, 2, Qt::AlignRight);
    layout->addWidget(details, 1, 0);
    layout->addWidget(date, 1, 1, 1, 2, Qt::AlignRight);
    layout->setColumnStretch(0, 1);
}

void GameRow::paintEvent(QPaintEvent* event) {
    QPushButton::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(thumbnail_margin, thumbnail_margin);
    paint_thumbnail(painter, {QSizeF(thumbnail_side, thumbnail_side), view_.size, thumbnail_subpixels}, view_);
}

QLabel* GameRow::make_outcome(const proto::ArchivedGame& game, const std::string& me) {
    const bool is_mine = game.black.id == me || game.white.id == me;
    if (!is_mine || !game.result || !game.result->winner)
        return make_label(ReplayWording::outcome(game), "muted", "game_outcome");
    const bool have_won = (*game.result->winner == Color::black ? game.black : game.white).id == me;
    return make_label(have_won ? t("You won") : t("You lost"), have_won ? "good" : "bad", "game_outcome");
}

}  // namespace gomoku::desktop
