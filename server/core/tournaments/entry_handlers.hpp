#pragma once

#include "server/core/tournaments/in_tournament.hpp"

// Who takes part in a tournament, and who watches it.

namespace gomoku::server {

template <>
struct Handler<request::EnterTournament> : InTournament<request::EnterTournament, Office::none> {
    Verdict serve() const;
};

template <>
struct Handler<request::LeaveTournament> : InTournament<request::LeaveTournament, Office::none> {
    Verdict serve() const;
};

template <>
struct Handler<request::RequestBye> : InTournament<request::RequestBye, Office::none> {
    Verdict serve() const;
};

template <>
struct Handler<request::CallArbiter> : InTournament<request::CallArbiter, Office::none> {
    static Costs costs() { return {{quota::chat_lines}}; }

    Verdict serve() const;
};

template <>
struct Handler<request::AdmitEntrant> : InTournament<request::AdmitEntrant, Office::official> {
    Verdict serve() const;
};

template <>
struct Handler<request::AddEntrant> : InTournament<request::AddEntrant, Office::official> {
    Verdict serve() const;
};

template <>
struct Handler<request::SetEntrant> : InTournament<request::SetEntrant, Office::official> {
    Verdict serve() const;

private:
    Verdict check(const proto::Entrant& before, const proto::Entrant& after) const;
};

template <>
struct Handler<request::WatchTournament> : InTournament<request::WatchTournament, Office::none> {
    static Costs costs() { return {{quota::archive_queries, Cost::always}}; }

    Verdict serve() const {
        realm.tournaments.gallery().watch(caller.visitor(), event(), request.boards, now);
        return std::nullopt;
    }
};

template <>
struct Handler<request::UnwatchTournament> : Serving<request::UnwatchTournament> {
    static constexpr Sender sender = Sender::player;

    Verdict serve() const {
        realm.tournaments.gallery().unwatch(caller.connection);
        return std::nullopt;
    }
};

}  // namespace gomoku::server
