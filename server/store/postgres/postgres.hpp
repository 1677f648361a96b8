#pragma once

#include "server/store/postgres/session.hpp"

namespace gomoku::server {

/// The driver for PostgreSQL. A call that finds the connection dead makes a new one, unless a transaction is open.
class Postgres final : public Driver {
public:
    /// The lock that it holds on the database for as long as it is connected.
    enum class Claim : std::uint8_t { none, shared, sole };

    /// What the table `gomoku` said when this server came. Once that differs, it can change nothing.
    struct Tenure {
        std::int64_t format = 0;
        std::int64_t era = 0;  ///< Drawn anew whenever a server by itself starts, or a cluster follows one.
    };

    /// Connects at once.
    explicit Postgres(PostgresLink link, Claim claim = Claim::none, std::optional<Tenure> tenure = std::nullopt);

    Claim claim() const { return claim_; }
    const std::optional<Tenure>& tenure() const { return tenure_; }

    /// Until then it checks neither that nor any lease, for there may be no schema.
    void begin_tenure(Tenure tenure) { tenure_ = tenure; }

    std::size_t change(std::string_view sql, Parameters parameters) override;
    void post(std::string_view sql, Parameters parameters) override;
    void select(std::string_view sql, Parameters parameters, const std::function<void(const Row&)>& visit) override;
    void transact(const std::function<void()>& work) override { transact_under({}, work); }
    void transact_under(const Guard& guard, const std::function<void()>& work) override;
    void read_together(const std::function<void()>& work) override;

    /// Runs any number of statements.
    void execute(const std::string& sql);

    /// Lets each statement of the open transaction, and each pause between two, take an hour.
    void take_time();

private:
    PostgresSession& session();
    void connect();
    void stake_claim(PostgresSession& fresh) const;
    void send_checks(PostgresSession& target, const std::vector<Lease>& leases) const;
    void run_transaction(std::string_view begin, const std::function<void()>& work);
    void roll_back();

    PostgresLink link_;
    Claim claim_;
    std::optional<Tenure> tenure_;
    std::int64_t own_lock_;  ///< Each of its sessions holds this one, so that no two overlap.
    std::unique_ptr<PostgresSession> session_;
    bool is_in_transaction_ = false;
};

}  // namespace gomoku::server
