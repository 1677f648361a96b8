#pragma once

#include "server/core/handler.hpp"

namespace gomoku::server {

struct Answer {
    Verdict verdict;
    bool is_revealing = true;  ///< It may betray something that is not stored yet, and so must wait for the commit.

    static Answer unrevealing(proto::Error refusal) { return {std::move(refusal), false}; }
};

/// Takes a request through its handler's policy, and serves it. If that has to wait for a job, gives the job instead,
/// and is then to be called again with the job's result.
std::variant<Answer, Job> dispatch(Realm& realm, Caller& caller, const proto::Request& request, std::any result,
                                   Instant now);

/// True if only a follower of a room may send it.
bool is_for_followers(const proto::Request& request);

/// The codec does not know whether hello was said, which can call for an error of higher rank than its own.
proto::Error rank_decoding_error(const proto::Error& error, const Caller& caller);

}  // namespace gomoku::server
