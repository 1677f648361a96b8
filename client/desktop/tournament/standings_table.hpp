#pragma once

#include <QTableWidget>

#include "proto/tournament.hpp"

namespace gomoku::desktop {

/// A tournament's places, each with that entrant's game of the last round. Before the first round it lists the
/// entrants.
class StandingsTable : public QTableWidget {
    Q_OBJECT

public:
    StandingsTable();

    /// `me` is an entrant's number, or 0.
    void show_standings(const proto::TournamentState& state, int me);

signals:
    void room_chosen(const std::string& room);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Column : std::uint8_t { rank, player, rating, game, points, first_tiebreak };

    void show_headings(const proto::TournamentState& state, const std::vector<tournament::Tiebreak>& tiebreaks);

    /// Leaves out the tie-breaks, from the last, that would take the names' room.
    void fit_tiebreaks();

    void show_entrant(int row, const proto::Entrant& entrant);
    void show_game(int row, const proto::TournamentState& state, const proto::Entrant& entrant, bool is_mine);

    /// Items are kept, and with them the keyboard's place.
    QTableWidgetItem* put(int row, int column, const QString& text);
    void choose(int row);
};

}  // namespace gomoku::desktop
