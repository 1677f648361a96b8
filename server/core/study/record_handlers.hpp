#pragma once

#include "server/core/handler.hpp"

// The page reads and writes no format itself, so it sends its files here. What is longer than a request comes in
// pieces.

namespace gomoku::server {

/// All that the connection has uploaded, which is then gone.
inline std::string take_upload(const Call& call) {
    return std::exchange(call.caller.upload, {});
}

/// Throws Refused unless the text is the JSON of Chapters.
proto::Chapters chapters_in(const std::string& upload);

template <>
struct Handler<request::Upload> : Serving<request::Upload> {
    static constexpr Sender sender = Sender::player;
    static Costs costs() { return {{quota::uploads}}; }
    Verdict serve() const;
};

template <>
struct Handler<request::ReadRecord> : Running<request::ReadRecord, Rank::guest> {
    static Costs costs() { return {{quota::uploads, Cost::always}}; }
    Errand errand() const;
};

template <>
struct Handler<request::WriteRecord> : Running<request::WriteRecord, Rank::guest> {
    static Costs costs() { return {{quota::uploads, Cost::always}}; }
    Errand errand() const;
};

}  // namespace gomoku::server
