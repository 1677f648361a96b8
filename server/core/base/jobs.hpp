#pragma once

#include <map>
#include <unordered_map>
#include <unordered_set>

#include "server/core/base/effects.hpp"
#include "server/core/base/limits.hpp"
#include "server/core/base/timed.hpp"

namespace gomoku::server {

/// The one way to have slow work done. A result comes back as an input of its own, so whoever takes it must look anew
/// for the room or connection that it was for.
class Jobs final : public Timed {
public:
    /// Takes the result on the game thread: nothing if the work failed, for which the log has the reason.
    template <typename Result>
    using Sequel = std::function<void(std::optional<Result>, Instant now)>;

    Jobs(const Limits& limits, Effects& effects) : limits_(limits), effects_(effects) {}

    /// To be asked before starting a job for a client at this address.
    bool has_room(Lane lane, const std::string& address) const;

    bool is_idle(Lane lane) const { return !askers_.contains(lane) || askers_.at(lane).empty(); }

    /// For a caller that only passes the result on. A job's `wait` counts from `now`.
    void start_any(Job job, std::function<void(std::any, Instant now)> sequel, const std::string& address,
                   Instant now = {});

    template <typename Result>
    void start(Work<Result> work, std::type_identity_t<Sequel<Result>> sequel, const std::string& address = {},
               Instant began = {}) {
        const auto unwrap = [sequel = std::move(sequel)](std::any result, Instant now) {
            auto* const value = std::any_cast<Result>(&result);
            sequel(value != nullptr ? std::optional<Result>(std::move(*value)) : std::nullopt, now);
        };
        start_any(to_job(std::move(work)), unwrap, address, began);
    }

    void finish(JobId id, std::any result, Instant now);

    std::optional<Instant> next_due() const override;
    std::size_t count_deadlines() const override { return waiting_.size(); }
    void run_due(Instant now) override;

private:
    struct Pending {
        Lane lane;
        std::string address;
        std::function<void(std::any, Instant)> sequel;
    };

    const Limits& limits_;
    Effects& effects_;
    std::uint64_t started_ = 0;
    std::unordered_map<JobId, Pending> pending_;
    std::multimap<Instant, std::pair<JobId, Job>> waiting_;
    std::map<Lane, std::unordered_multiset<std::string>> askers_;  ///< The address of each pending job.
};

inline proto::Error too_busy() {
    return {proto::ErrorCode::unavailable, "the server is too busy for that; try again"};
}

}  // namespace gomoku::server
