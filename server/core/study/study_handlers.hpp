#pragma once

#include "server/core/handler.hpp"

// Saved studies, their live boards, and setting homework.

namespace gomoku::server {

inline constexpr std::size_t most_studies = 200;  ///< Of one account.
inline constexpr std::size_t most_tasks = 100;    ///< In one study.

template <typename Request>
struct ChangingAStudy : Running<Request, Rank::member> {
    static Costs costs() { return {{quota::study_changes, Cost::always}}; }
};

template <>
struct Handler<request::CreateStudy> : ChangingAStudy<request::CreateStudy> {
    Errand errand() const;
};

template <>
struct Handler<request::SaveStudy> : ChangingAStudy<request::SaveStudy> {
    Errand errand() const;
};

template <>
struct Handler<request::SetStudy> : ChangingAStudy<request::SetStudy> {
    Errand errand() const;
};

template <>
struct Handler<request::DeleteStudy> : ChangingAStudy<request::DeleteStudy> {
    Errand errand() const;
};

template <>
struct Handler<request::AddTask> : ChangingAStudy<request::AddTask> {
    Errand errand() const;
};

template <>
struct Handler<request::RemoveTask> : ChangingAStudy<request::RemoveTask> {
    Errand errand() const;
};

template <>
struct Handler<request::ListStudies> : Browsing<request::ListStudies, Rank::member> {
    static void run(const request::ListStudies& request, Ledger& ledger);
};

template <>
struct Handler<request::GetHomework> : Browsing<request::GetHomework, Rank::member> {
    static void run(const request::GetHomework& request, Ledger& ledger);
};

template <>
struct Handler<request::WatchStudy> : Browsing<request::WatchStudy, Rank::guest> {
    static void run(const request::WatchStudy& request, Ledger& ledger);
    Verdict conclude(ErrandResult& result) const;
};

template <>
struct Handler<request::UnwatchStudy> : Serving<request::UnwatchStudy> {
    static constexpr Sender sender = Sender::player;
    Verdict serve() const;
};

template <>
struct Handler<request::ShowBoard> : Serving<request::ShowBoard> {
    static constexpr Sender sender = Sender::player;
    static constexpr Rank rank = Rank::member;
    Verdict serve() const;
};

}  // namespace gomoku::server
