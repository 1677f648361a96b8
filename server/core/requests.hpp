#pragma once

#include "server/core/people/greeting.hpp"

// What each request does, and what it costs an address. The order in which they are served is up to Sessions.

namespace gomoku::server {

/// Why the request is not even looked at, if so: storage has stalled, or the caller's address has spent its quota.
Verdict screen(const Realm& realm, const Caller& caller, const proto::Request& request, Instant now);

/// The job that must be done before this request can be served, if any.
std::optional<Job> job_for(const Realm& realm, const Caller& caller, const proto::Request& request);

/// `result` is that job's.
Verdict serve(Realm& realm, Caller& caller, const proto::Request& request, const JobResult& result, Instant now);

/// The codec does not know whether hello was said, which can call for an error of higher rank than its own.
proto::Error rank_decoding_error(const proto::Error& error, const Caller& caller);

}  // namespace gomoku::server
