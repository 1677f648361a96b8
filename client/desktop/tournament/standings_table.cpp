#include "client/desktop/tournament/standings_table.hpp"

#include <QHeaderView>
#include <algorithm>

#include "client/desktop/look/name_label.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/tournament/tournament_wording.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {
namespace {

constexpr int standings_badge_side = 14;
constexpr int standings_row_height = 34;
constexpr int least_player_width = 170;
constexpr int column_gap = 16;
constexpr int room_role = Qt::UserRole;
constexpr QRgb own_row_color = 0x4a3f2c;
constexpr QRgb faint_color = 0xaaa195;
constexpr QRgb link_color = 0xe0b26e;

}  // namespace

StandingsTable::StandingsTable() {
    setObjectName("standings");
    setAccessibleName(t("Standings"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWordWrap(false);
    setIconSize({standings_badge_side, standings_badge_side});
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(standings_row_height);
    horizontalHeader()->setSectionsClickable(false);
    connect(this, &QTableWidget::cellActivated, this, &StandingsTable::choose);
    connect(this, &QTableWidget::cellClicked, this, [this](int row, int column) {
        if (column == game) choose(row);
    });
}

void StandingsTable::show_standings(const proto::TournamentState& state, int me) {
    const std::vector<tournament::Tiebreak> none;
    const std::vector tiebreaks = state.heading.round > 0 ? state.heading.plan.tiebreaks.value_or(none) : none;
    setRowCount(static_cast<int>(std::min(state.standings.size(), proto::TournamentUpdate::most_places)));
    setColumnCount(first_tiebreak + static_cast<int>(tiebreaks.size()));
    const proto::Entrant unknown;
    for (int row = 0; row < rowCount(); ++row) {
        const proto::Place& place = state.standings[row];
        const proto::Entrant* found = entrant_numbered(state, place.entrant);
        const proto::Entrant& entrant = found != nullptr ? *found : unknown;
        put(row, rank, QString::number(state.heading.round == 0 ? row + 1 : place.rank));
        show_entrant(row, entrant);
        show_game(row, state, entrant, place.entrant == me);
        put(row, points, Wording::points(place.points));
        for (int column = first_tiebreak; column < columnCount(); ++column) {
            const auto value = place.tiebreaks.find(tiebreaks[column - first_tiebreak]);
            put(row, column, value == place.tiebreaks.end() ? QString() : QString::number(value->second))
                ->setForeground(QColor(faint_color));
        }
        for (int column = 0; column < columnCount(); ++column)
            item(row, column)->setBackground(place.entrant == me ? QBrush(QColor(own_row_color)) : QBrush());
    }
    show_headings(state, tiebreaks);
}

void StandingsTable::show_headings(const proto::TournamentState& state,
                                   const std::vector<tournament::Tiebreak>& tiebreaks) {
    const bool has_begun = state.heading.round > 0;
    const bool is_arena = state.heading.plan.system == tournament::System::arena;
    QStringList headings{has_begun ? t("Rank") : QString(), t("Player"), t("Rating"),
                         is_arena || !has_begun ? QString() : t("Round {round}", {{"round", state.heading.round}}),
                         t("Points")};
    for (const tournament::Tiebreak tiebreak : tiebreaks) headings << TournamentWording::tiebreak(tiebreak);
    setHorizontalHeaderLabels(headings);
    horizontalHeaderItem(player)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    setColumnHidden(points, !has_begun);
    setColumnHidden(rating, std::ranges::none_of(state.entrants, [](const auto& it) { return it.rating.has_value(); }));
    horizontalHeader()->setSectionResizeMode(player, QHeaderView::Stretch);
    for (const Column column : {rank, rating, game, points})
        setColumnWidth(column,
                       std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)) + column_gap);
    fit_tiebreaks();
}

void StandingsTable::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    fit_tiebreaks();
}

void StandingsTable::fit_tiebreaks() {
    int room = viewport()->width() - least_player_width;
    for (const Column column : {rank, rating, game, points}) room -= columnWidth(column);
    for (int column = first_tiebreak; column < columnCount(); ++column) {
        const QString heading = model()->headerData(column, Qt::Horizontal).toString();  // It may have no item yet.
        const int wanted = horizontalHeader()->fontMetrics().horizontalAdvance(heading) + column_gap;
        room -= wanted;
        setColumnWidth(column, wanted);
        setColumnHidden(column, room < 0);
    }
}

void StandingsTable::show_entrant(int row, const proto::Entrant& entrant) {
    QTableWidgetItem* name = put(row, player, QString::fromStdString(entrant.name));
    name->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    name->setForeground(entrant.has_account ? QBrush(QColor(account_color)) : QBrush());
    name->setIcon(entrant.has_account
                      ? QIcon(QPixmap::fromImage(account_badge(standings_badge_side, devicePixelRatioF())))
                      : QIcon());
    put(row, rating, entrant.rating ? QString::number(*entrant.rating) : QString())->setForeground(QColor(faint_color));
}

void StandingsTable::show_game(int row, const proto::TournamentState& state, const proto::Entrant& entrant,
                               bool is_mine) {
    const proto::PairedGame* latest = latest_game_of(state, entrant.number);
    const auto score = latest != nullptr ? score_in(*latest, entrant.number) : std::nullopt;
    const bool is_running = state.heading.status == tournament::Status::running;
    const bool has_room = is_running && latest != nullptr && !score && latest->room;
    QString text;
    if (has_room) {
        text = is_mine ? t("Go to my board") : t("Watch");
    } else if (score) {
        text = Wording::points(*score);
    } else if (latest != nullptr && is_running) {
        text = t("Board {board}", {{"board", latest->board}});
    } else if (entrant.is_withdrawn) {
        text = t("withdrawn");
    } else if (has_bye(state, entrant.number)) {
        text = t("Bye");
    }
    QTableWidgetItem* cell = put(row, game, text);
    cell->setForeground(QColor(has_room ? link_color : faint_color));
    cell->setData(room_role, has_room ? QString::fromStdString(*latest->room) : QString());
}

QTableWidgetItem* StandingsTable::put(int row, int column, const QString& text) {
    if (item(row, column) == nullptr) {
        setItem(row, column, new QTableWidgetItem);
        item(row, column)->setTextAlignment(Qt::AlignCenter);
    }
    item(row, column)->setText(text);
    return item(row, column);
}

void StandingsTable::choose(int row) {
    const QString room = item(row, game)->data(room_role).toString();
    if (!room.isEmpty()) emit room_chosen(room.toStdString());
}

}  // namespace gomoku::desktop
