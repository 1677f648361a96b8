#pragma once

#include <unordered_map>

#include "server/core/base/cluster.hpp"
#include "server/core/base/timed.hpp"
#include "server/core/base/timetable.hpp"

namespace gomoku::server {

/// Slows the guessing of passwords. It locks nothing: whoever has not guessed wrongly at an account passes those who
/// have, so a stranger cannot keep its owner out; and an address that has guessed much is only paced, so one pupil
/// cannot keep a school out. An unknown name is treated like any other.
class GuessGuard final : public Timed {
public:
    static constexpr std::size_t free_guesses = 5;  ///< At one account from one address. Likewise the next.
    static constexpr std::size_t free_guesses_under_attack = 2;
    static constexpr std::size_t free_guesses_at_account = 30;
    static constexpr std::size_t free_guesses_from_address = 500;

    /// The time in which each of those allowances fills up again.
    static constexpr Duration memory = std::chrono::hours(1);

    static constexpr Duration turn_at_account = std::chrono::seconds(5);
    static constexpr Duration turn_of_address{250};
    static constexpr Duration longest_wait = std::chrono::seconds(20);

    /// Beyond this many, the record that would be forgotten next is forgotten early.
    static constexpr std::size_t max_records = 300'000;

    GuessGuard(const Limits& limits, Cluster& cluster) : limits_(limits), cluster_(cluster) {}

    /// How long this attempt must wait; nothing if that is too long. It counts as wrong until it is acquitted, so
    /// that many at once gain nothing.
    std::optional<Duration> admit(const std::string& name, const std::string& address, Instant now);
    void acquit(const std::string& name, const std::string& address);

    /// Either of those, on another server.
    void hear(const rumour::PasswordGuess& guess, Instant now);

    std::optional<Instant> next_due() const override { return expiries_.next(); }
    std::size_t count_deadlines() const override { return expiries_.size(); }
    void run_due(Instant now) override;

private:
    struct Record {
        double guesses = 0;  ///< As of `counted_at`.
        Instant counted_at;
        Instant last_turn;
    };

    std::optional<Duration> count(const std::string& name, const std::string& address, Instant now);
    void discount(const std::string& name, const std::string& address);

    /// With its count brought up to the present.
    Record& record_of(const std::string& key, std::size_t allowance, Instant now);

    const Limits& limits_;
    Cluster& cluster_;
    std::unordered_map<std::string, Record> records_;
    Timetable<std::string> expiries_;
};

}  // namespace gomoku::server
