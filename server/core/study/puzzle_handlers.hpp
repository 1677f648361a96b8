#pragma once

#include "server/core/handler.hpp"

// Solving puzzles and homework. They work where analysis is switched off.

namespace gomoku::server {

/// Gives the caller's connection the Attempt that an errand has left for its handler.
Verdict keep_attempt(const Call& call, ErrandResult& result);

template <typename Request>
struct Attempting : Running<Request, Rank::guest> {
    static Costs costs() { return {{quota::analyses, Cost::always}, {quota::analyses_of_an_address, Cost::always}}; }
    Verdict conclude(ErrandResult& result) const { return keep_attempt(*this, result); }
};

template <>
struct Handler<request::OpenPuzzle> : Attempting<request::OpenPuzzle> {
    Errand errand() const;
};

template <>
struct Handler<request::OpenTask> : Attempting<request::OpenTask> {
    Errand errand() const;
    Verdict conclude(ErrandResult& result) const;
};

template <>
struct Handler<request::PuzzleMove> : Attempting<request::PuzzleMove> {
    Errand errand() const;
};

template <>
struct Handler<request::PuzzleHelp> : Attempting<request::PuzzleHelp> {
    Errand errand() const;
};

inline Refused no_such_puzzle() {
    return {proto::ErrorCode::no_such_puzzle, "there is no such puzzle"};
}

}  // namespace gomoku::server
