#pragma once

#include <QLabel>
#include <QPushButton>
#include <QTimer>

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

class EntryPanel;
class NameLabel;
class StandingsTable;

/// The open tournament, as a player needs it. Pairings, past rounds and managing are the web page's.
class TournamentPage : public QWidget {
    Q_OBJECT

public:
    explicit TournamentPage(RemoteLink& link);

    /// Says why something that was asked for here has failed.
    void notify(const QString& text);

signals:
    void room_chosen(const std::string& room);
    void sign_in_requested();
    void registration_requested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* build_header();
    QWidget* build_side();
    QWidget* build_standings();

    void refresh();
    void show_side();
    void show_facts(const proto::TournamentState& state, WallTime now);
    void show_standings();

    RemoteLink& link_;
    QLabel* name_;
    QLabel* facts_;
    QLabel* progress_;
    QLabel* outlook_;
    QLabel* notice_;
    QLabel* obstacle_;
    QLabel* refusal_;
    QLabel* about_;
    NameLabel* arbiter_;
    NameLabel* playing_as_;
    EntryPanel* entry_;
    QLabel* table_heading_;
    QLabel* table_note_;
    StandingsTable* table_;
    QPushButton* sign_in_ = nullptr;
    QPushButton* register_ = nullptr;
    QPushButton* browse_ = nullptr;
    QTimer tick_;
};

}  // namespace gomoku::desktop
