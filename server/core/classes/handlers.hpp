#pragma once

#include "server/core/handler.hpp"

// A teacher's requests. She reaches her own classes, and an admin all.

namespace gomoku::server {

inline constexpr std::size_t most_classes = 50;  ///< Of one teacher.
inline constexpr std::size_t most_pupils = 200;  ///< In one class.

template <>
struct Handler<request::CreateClass> : Transacting<request::CreateClass, Rank::teacher> {
    static void run(const request::CreateClass& request, Ledger& ledger);
};

template <>
struct Handler<request::SetClass> : Transacting<request::SetClass, Rank::teacher> {
    static void run(const request::SetClass& request, Ledger& ledger);
};

template <>
struct Handler<request::DeleteClass> : Transacting<request::DeleteClass, Rank::teacher> {
    static void run(const request::DeleteClass& request, Ledger& ledger);
};

template <>
struct Handler<request::ListClasses> : Browsing<request::ListClasses, Rank::teacher> {
    static void run(const request::ListClasses& request, Ledger& ledger);
};

template <>
struct Handler<request::GetClass> : Browsing<request::GetClass, Rank::teacher> {
    static void run(const request::GetClass& request, Ledger& ledger);
    Verdict conclude(ErrandResult& result) const;
};

template <>
struct Handler<request::AddPupils> : Running<request::AddPupils, Rank::teacher> {
    Errand errand() const;
};

template <>
struct Handler<request::ReleasePupil> : Transacting<request::ReleasePupil, Rank::teacher> {
    static void run(const request::ReleasePupil& request, Ledger& ledger);
};

}  // namespace gomoku::server
