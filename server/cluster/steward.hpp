#pragma once

#include "server/cluster/shards.hpp"

namespace gomoku::server {

/// Keeps this server alive in the database, and its share of the shards fair. Only the database decides who owns what.
/// This server's own clock merely stops it from serving before another can have taken over.
class Steward {
public:
    static constexpr Duration lease_life = std::chrono::seconds(6);
    static constexpr Duration renewal_interval = std::chrono::seconds(1);

    /// So many shards may be between two owners, which keeps each one's pause short.
    static constexpr std::size_t most_in_transit = 2;

    /// A server without NATS hands its shards to those that have it only after this, since they may be about to lose it
    /// too.
    static constexpr Duration patience_without_link = std::chrono::seconds(4);

    /// A server that is stopping lets all its shards go after this, whether or not they are taken up.
    static constexpr Duration longest_orderly_stop = std::chrono::seconds(5);

    Steward(const Means& means, Front& front);

    Shards& shards() { return shards_; }
    const Shards& shards() const { return shards_; }
    const Roll& roll() const { return roll_; }
    std::size_t count_fit_others() const;

    bool has_ever_had_lease() const { return valid_until_.has_value(); }
    bool has_lease() const { return lease_left() > Duration::zero(); }
    Duration lease_left() const;

    /// Drops everything if the lease has run out. Call it before each input reaches a shard.
    void check_lease();

    /// Renews, if that is due.
    void run_due();

    /// Renews at once, since a shard may be free.
    void hurry();

    /// Hands over as much as is too much, and may go now.
    void shed();

    /// Hands everything over. Call resign() once it has let go.
    void stop();
    bool is_stopping() const { return stopping_since_.has_value(); }
    bool has_let_go() const { return is_stopping() && shards_.leases().empty() && !is_busy_; }
    void resign(const std::function<void()>& done);

private:
    struct Renewal {
        std::optional<Roll> roll;
        std::string failure;
    };

    bool is_fit() const { return !is_stopping() && means_.courier.has_link(); }
    std::size_t share_to_take() const;
    std::size_t share_to_keep() const;

    void renew();
    void follow(Roll roll);
    void take(std::vector<Lease> wanted);
    void release(Lease lease);
    void finish_round();

    const Means& means_;
    Front& front_;
    Shards shards_;
    Roll roll_;
    std::optional<Instant> valid_until_;  ///< In unbroken time.
    bool has_lapsed_ = false;
    Instant renew_at_;
    bool is_busy_ = false;
    bool has_failed_ = false;
    std::optional<Instant> outdone_since_;  ///< Others have been fit and this one has not.
    std::optional<Instant> stopping_since_;
};

}  // namespace gomoku::server
