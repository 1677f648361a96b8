#pragma once

#include "server/core/handler.hpp"
#include "server/core/tournaments/refusals.hpp"

namespace gomoku::server {

/// What a player must be in the event. An admin counts as its arbiter.
enum class Office : std::uint8_t { none, official, arbiter };

/// A request that names a tournament. dispatch.cpp has that loaded and the office checked before the handler's job()
/// or serve(), and settled after.
template <typename Request, Office Least>
struct InTournament : Serving<Request> {
    static constexpr Sender sender = Sender::player;
    static constexpr int most_acts = 100'000;

    static Costs costs() { return {{Least == Office::none ? quota::account_changes : quota::rulings, Cost::always}}; }

    Scorebook& book() const { return *this->realm.tournaments.find(this->request.tournament); }
    const Tournament& event() const { return book().event(); }
    const proto::TournamentPlan& plan() const { return event().heading.plan; }
    const Boards& boards() const { return this->realm.tournaments.boards(); }
    bool is_finished() const { return event().heading.status == tournament::Status::finished; }

    void log(proto::Ruling ruling) const { book().log(&this->player(), std::move(ruling)); }

    Verdict check_office() const {
        if (Least == Office::none) return std::nullopt;
        const bool holds_it = Least == Office::official ? is_official(event(), this->me())
                                                        : post_of(event(), this->me()) == Post::arbiter;
        if (!is_admin(this->player()) && !(holds_it && this->player().is_member())) return not_permitted();
        if (event().heading.acts < most_acts) return std::nullopt;
        return proto::Error{proto::ErrorCode::too_many, "the event's log is full", "acts"};
    }
};

}  // namespace gomoku::server
