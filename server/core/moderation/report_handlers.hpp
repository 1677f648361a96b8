#pragma once

#include "server/core/handler.hpp"

namespace gomoku::server {

template <>
struct Handler<request::Report> : Running<request::Report, Rank::guest> {
    static constexpr std::size_t most_open_reports = 20;  ///< Of one reporter.

    static Costs costs() { return {{quota::reports}, {quota::account_changes, Cost::always}}; }
    Errand errand() const;
};

template <>
struct Handler<request::ListReports> : Browsing<request::ListReports, Rank::moderator> {
    static void run(const request::ListReports& request, Ledger& ledger);
};

template <>
struct Handler<request::CloseReport> : Transacting<request::CloseReport, Rank::moderator> {
    static void run(const request::CloseReport& request, Ledger& ledger);
};

}  // namespace gomoku::server
