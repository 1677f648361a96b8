#pragma once

#include "common/tournament/trf.hpp"
#include "server/core/tournaments/in_tournament.hpp"

// How a tournament begins, changes and ends.

namespace gomoku::server {

template <>
struct Handler<request::CreateTournament> : Serving<request::CreateTournament> {
    static constexpr Sender sender = Sender::player;
    static constexpr Rank rank = Rank::member;

    static Costs costs() { return {{quota::new_tournaments}}; }

    Verdict serve() const;
};

template <>
struct Handler<request::ImportTournament> : Serving<request::ImportTournament> {
    using Reading = std::variant<tournament::TrfReading, tournament::TrfNote>;

    static constexpr Sender sender = Sender::player;
    static constexpr Rank rank = Rank::member;
    static constexpr std::size_t most_bytes = std::size_t{1024} * 1024;

    Costs costs() const {
        return request.more ? Costs{{quota::rulings}}
                            : Costs{{quota::pairings, Cost::always}, {quota::new_tournaments}};
    }

    std::optional<Work<Reading>> job() const;
    Verdict serve(const Reading& reading) const;

private:
    std::size_t size_so_far() const { return (request.continues ? caller.upload.size() : 0) + request.text.size(); }
};

template <>
struct Handler<request::SetTournament> : InTournament<request::SetTournament, Office::official> {
    Verdict serve() const;
};

template <>
struct Handler<request::SetDeputy> : InTournament<request::SetDeputy, Office::arbiter> {
    static constexpr std::size_t most_deputies = 20;

    std::optional<Work<std::optional<Player>>> job() const;
    Verdict serve(const std::optional<Player>& deputy) const;
};

template <>
struct Handler<request::FinishTournament> : InTournament<request::FinishTournament, Office::official> {
    Verdict serve() const;
};

template <>
struct Handler<request::DeleteTournament> : InTournament<request::DeleteTournament, Office::none> {
    Verdict serve() const;
};

}  // namespace gomoku::server
