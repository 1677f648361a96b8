#pragma once

#include <any>
#include <functional>
#include <string>

#include "common/analysis/effort.hpp"
#include "proto/administration.hpp"
#include "server/core/base/store.hpp"

// Work that is too slow for the game thread.

namespace gomoku::server {

/// Each has a thread of its own. Jobs::has_room bounds what clients start.
enum class Lane : std::uint8_t {
    hashing,    ///< Passwords.
    drawing,    ///< QR codes.
    lookup,     ///< Reading a few rows. Someone is waiting to play.
    browsing,   ///< Reading lists.
    writing,    ///< Changing the store, between commits. Moves wait meanwhile, so it must be short.
    searching,  ///< The computer's thinking.
    analysing,  ///< Study, which gets what time all else leaves.
    pairing,    ///< A tournament's next games, and reading and writing files.
    archiving,  ///< Backups.
    leasing,    ///< Staying alive among several servers, which nothing else may hold up.
};

/// All jobs of that lane are due so soon, and so take their turns in order. The longer the queue, the less each gets.
inline constexpr Duration time_for_analysis = std::chrono::seconds(3);

/// What a job may use, on the thread where it runs.
class Workbench {
public:
    virtual ~Workbench() = default;

    /// It has all that was committed when the job began. Precondition: the lane is lookup, browsing, writing or
    /// leasing.
    virtual Store& store() = 0;

    virtual std::string hash_password(const std::string& password) = 0;

    /// An empty hash matches nothing, but takes as long.
    virtual bool matches(const std::string& password, const std::string& hash) = 0;

    /// Makes a backup for one download. Precondition: the lane is archiving.
    virtual proto::BackupReady back_up() = 0;

    /// The host's engine, or null. Precondition: the lane is analysing.
    virtual analysis::Adviser* adviser() = 0;

    /// True once the job has had its share of the time.
    virtual bool must_stop() = 0;
};

/// `run` is called on another thread, so it holds copies of what it needs. It may throw std::runtime_error.
template <typename Result>
struct Work {
    Lane lane = Lane::lookup;
    std::function<Result(Workbench&)> run;
    Duration time{};  ///< Until the result is due. The most urgent job of a lane goes first.
    Duration wait{};  ///< Before it may begin.
};

/// Work of any kind. An empty result stands for a failure.
using Job = Work<std::any>;
enum class JobId : std::uint64_t {};

template <typename Result>
Job to_job(Work<Result> work) {
    return {work.lane, std::move(work.run), work.time, work.wait};
}

}  // namespace gomoku::server
