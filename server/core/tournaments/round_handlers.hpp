#pragma once

#include "server/core/tournaments/in_tournament.hpp"

// The arbiter's requests about rounds and games.

namespace gomoku::server {

template <typename Request>
struct Drafting : InTournament<Request, Office::official> {
    static Costs costs() { return {{quota::pairings, Cost::always}}; }

    std::optional<Work<Draft>> job() const { return draft_round(this->event(), this->request.wish); }
};

template <>
struct Handler<request::PreviewRound> : Drafting<request::PreviewRound> {
    Verdict serve(const Draft& draft) const;
};

template <>
struct Handler<request::PairRound> : Drafting<request::PairRound> {
    Verdict serve(const Draft& draft) const;
};

template <>
struct Handler<request::UnpairRound> : InTournament<request::UnpairRound, Office::official> {
    Verdict serve() const;
};

template <>
struct Handler<request::SetResult> : InTournament<request::SetResult, Office::official> {
    Verdict serve() const;
};

template <>
struct Handler<request::ReplayGame> : InTournament<request::ReplayGame, Office::official> {
    Verdict serve() const;
};

template <>
struct Handler<request::PauseGames> : InTournament<request::PauseGames, Office::official> {
    Verdict serve() const;
};

template <>
struct Handler<request::AddTime> : InTournament<request::AddTime, Office::official> {
    Verdict serve() const;
};

template <>
struct Handler<request::TellPlayers> : InTournament<request::TellPlayers, Office::official> {
    static Costs costs() { return {{quota::chat_lines}}; }

    Verdict serve() const;
};

}  // namespace gomoku::server
