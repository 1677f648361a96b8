#pragma once

#include "server/core/base/authority.hpp"
#include "server/core/base/effects.hpp"
#include "server/core/base/news.hpp"

// How a request reads or changes what is cold: in steps, each a job, which end in an answer and in news.

namespace gomoku::server {

class Ledger;

/// One step, which may name the next. `run` is called on another thread, so it holds copies of what it needs.
struct Errand {
    Lane lane = Lane::lookup;
    std::function<void(Ledger&)> run;
    Duration wait{};
};

/// All that it changes is stored, or nothing is. It sees all that was recorded before it was asked for.
inline Errand transaction(std::function<void(Ledger&)> run) {
    return {Lane::writing, std::move(run)};
}

/// Ends a request with this answer, and undoes its transaction.
class Refused : public std::exception {
public:
    explicit Refused(proto::Error error) : error_(std::make_shared<const proto::Error>(std::move(error))) {}
    Refused(proto::ErrorCode code, std::string message, std::string cause = {})
        : Refused(proto::Error{code, std::move(message), std::move(cause)}) {}

    const proto::Error& error() const { return *error_; }

private:
    std::shared_ptr<const proto::Error> error_;
};

inline Refused wrong_action(std::string message, std::string cause) {
    return {proto::ErrorCode::wrong_action, std::move(message), std::move(cause)};
}

inline Refused too_many(std::size_t most, const std::string& things) {
    return {proto::ErrorCode::too_many, "there can be at most " + std::to_string(most) + ' ' + things, things};
}

/// What comes back from a step.
struct ErrandResult {
    Lane lane = Lane::lookup;
    Verdict verdict;
    std::vector<News> news;  ///< Taken whether or not anybody still waits for the answer.
    NewsId posted = 0;       ///< Under which other servers get it, if they do.
    std::optional<Errand> next;

    std::optional<proto::Message> message;  ///< For the sender.
    std::optional<KnownPlayer> found;       ///< A player whom the handler needs.
    std::string token;                      ///< Theirs, for a hello.
    std::any for_handler;                   ///< Whatever else its conclude() needs.
};

/// Stores a transaction's news for other servers, as its last step. Empty where there are none.
using Herald = std::function<NewsId(const std::vector<News>&, Store&)>;

/// What a step works with.
class Ledger {
public:
    /// `actor` is whoever sent the request; before hello, nobody in particular.
    static Job job_for(Errand errand, Player actor, WallTime today, Herald herald);

    const Player& actor() const { return actor_; }
    WallTime today() const { return today_; }
    Workbench& bench() const { return bench_; }
    Store& store() const { return bench_.store(); }

    // These refuse where there is none.
    Player player(PlayerId id) const;

    /// By id, or by an account's name; for the staff also by a guest's. Only one whom the actor may see.
    Player player(const std::string& who) const;

    /// The same, but no guest.
    Player account_holder(const std::string& who) const;

    /// An id that nobody has.
    PlayerId free_id(std::uint64_t random_bits) const;

    /// Memory is to have this player as the step leaves them.
    void touch(PlayerId id) { touched_.insert(id); }
    void tell(News news) { result.news.push_back(std::move(news)); }

    /// Enters an act of the actor's in the log. The time and the actor are filled in.
    void log(proto::LogEntry entry);
    void log(proto::Act act, const Player& target, const std::optional<std::string>& reason = {},
             const std::string& detail = {});

    void end_token(PlayerId player, const SecretHash& token);
    void end_tokens(PlayerId player, const std::optional<SecretHash>& except = {});

    ErrandResult result;

private:
    Ledger(Workbench& bench, const Player& actor, WallTime today) : bench_(bench), actor_(actor), today_(today) {}

    std::optional<PlayerId> find_guest(const std::string& name) const;
    void run(const Errand& errand, const Herald& herald);

    Workbench& bench_;
    const Player& actor_;
    WallTime today_;
    std::set<PlayerId> touched_;
};

}  // namespace gomoku::server
