#pragma once

#include "server/core/handler.hpp"
#include "server/core/study/analyst.hpp"

// Judging, analysing and reviewing. Nobody gets any of it about a position while they play a game that counts.

namespace gomoku::server {

/// Throws Refused unless the sender may have the engine's help now.
void require_analysis(const Call& call);

inline Costs costs_of_analysis() {
    return {{quota::analyses}, {quota::analyses_of_an_address}};
}

template <>
struct Handler<request::Judge> : Serving<request::Judge> {
    static constexpr Sender sender = Sender::player;
    Verdict serve() const;
};

template <>
struct Handler<request::Analyse> : Serving<request::Analyse> {
    static constexpr Sender sender = Sender::player;
    static Costs costs() { return costs_of_analysis(); }
    std::optional<Work<Analyst::Finding>> job() const;
    Verdict serve(const Analyst::Finding& finding) const;
};

template <>
struct Handler<request::WatchAnalysis> : Serving<request::WatchAnalysis> {
    static constexpr Sender sender = Sender::player;
    static Costs costs() { return costs_of_analysis(); }
    Verdict serve() const;
};

template <>
struct Handler<request::UnwatchAnalysis> : Serving<request::UnwatchAnalysis> {
    static constexpr Sender sender = Sender::player;
    Verdict serve() const;
};

template <>
struct Handler<request::AskComputer> : Running<request::AskComputer, Rank::guest> {
    static Costs costs() { return costs_of_analysis(); }
    Errand errand() const;
};

template <>
struct Handler<request::WatchReview> : Running<request::WatchReview, Rank::guest> {
    static Costs costs() { return {{quota::reviews, Cost::always}}; }
    Errand errand() const;
    Verdict conclude(ErrandResult& result) const;
};

template <>
struct Handler<request::UnwatchReview> : Serving<request::UnwatchReview> {
    static constexpr Sender sender = Sender::player;
    Verdict serve() const;
};

}  // namespace gomoku::server
