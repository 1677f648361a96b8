#pragma once

#include "server/core/base/journal.hpp"
#include "server/core/tournaments/tournament.hpp"

namespace gomoku::server {

/// A tournament in memory. Each change is recorded, and so is committed together with what it does to rooms.
/// It judges nothing, and tells nobody.
class Scorebook {
public:
    Scorebook(Tournament event, Journal& journal, Effects& effects)
        : event_(std::move(event)), journal_(journal), effects_(effects) {}

    const Tournament& event() const { return event_; }
    const proto::TournamentHeading& heading() const { return event_.heading; }
    const std::string& id() const { return heading().id; }
    int last_round() const { return static_cast<int>(event_.rounds.size()); }

    proto::TournamentHeading& change_heading();

    /// Replaces the one with its number; without a number, it is the next.
    int put_entrant(proto::Entrant entrant);

    /// Keeps a copy of somebody who has a post or has entered, or is about to.
    void put_player(const Player& player) { event_.players.insert_or_assign(player.id, player); }
    void set_post(const Player& player, std::optional<Post> post);

    /// Ends their application or, unless the event is over, withdraws them.
    void withdraw(PlayerId player);

    void add_round(const proto::Pairing& pairing);
    void drop_last_round();

    /// Replaces the game on its board; without a board, it gets the next. Gives that number.
    int put_game(int round, proto::PairedGame game);

    /// For a game that has ended by itself, which is no change of the layout.
    void put_result(int round, int board, tournament::Outcome result);

    /// `by` is null for the server's own acts.
    void log(const Player* by, proto::Ruling ruling, std::optional<PlayerId> subject = std::nullopt);

    /// Ends a group of changes, and brings the heading up to date with them. False if there were none.
    bool save();

    void discard() { record(tournament_change::Removal{}); }

private:
    void record(tournament_change::Any change) { journal_.record(TournamentChange{id(), std::move(change)}); }
    bool is_own_game(PlayerId player, const proto::Ruling& ruling) const;

    Tournament event_;
    Journal& journal_;
    Effects& effects_;
    bool has_changed_ = false;
    bool has_new_layout_ = false;
};

}  // namespace gomoku::server
