#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include "client/desktop/link/remote_link.hpp"
#include "client/desktop/tournament/participation.hpp"

namespace gomoku::desktop {

/// Where this player stands in the open tournament, and what they can do about it.
class EntryPanel : public QFrame {
    Q_OBJECT

public:
    explicit EntryPanel(RemoteLink& link);

    void show_entry(const proto::TournamentState& state, WallTime now);

    /// True if the player would have to sign in to enter.
    bool lacks_account() const { return lacks_account_; }

signals:
    void room_chosen(const std::string& room);

private:
    void build_buttons();
    void show_buttons(const proto::TournamentState& state, const Participation& mine);
    void show_byes(const proto::TournamentHeading& heading, const Participation& mine);
    bool is_under_way(const std::string& room) const;
    void ask(const proto::Request& request);
    void withdraw();

    RemoteLink& link_;
    QLabel* place_;
    QLabel* stage_;
    QLabel* byes_;
    QLabel* problem_;
    QPushButton* board_ = nullptr;
    QPushButton* enter_ = nullptr;
    QPushButton* check_in_ = nullptr;
    QPushButton* return_ = nullptr;
    QPushButton* bye_ = nullptr;
    QPushButton* withdraw_ = nullptr;
    std::string room_;
    proto::request::RequestBye bye_request_;
    bool lacks_account_ = false;
};

}  // namespace gomoku::desktop
