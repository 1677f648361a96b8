#pragma once

#include "server/core/base/inputs.hpp"
#include "server/core/base/service_clock.hpp"
#include "server/core/rooms/archive_sweeper.hpp"
#include "server/core/sessions.hpp"

namespace gomoku::server {

/// The server with the world taken away: inputs and the time come in, and Effects go out. Each `now` here is the
/// caller's monotonic time; the parts behind the hub see the ServiceClock's.
class Hub final : public Inputs {
public:
    /// How long changes to the lobby and to counts of spectators are gathered before they are announced.
    static constexpr Duration gathering_time{500};
    static constexpr Duration commit_retry_time{500};

    /// Nobody sees a move before it is stored, so time stops once a commit has taken this long.
    static constexpr Duration commit_patience{100};

    /// After this long, everybody is told that play is halted.
    static constexpr Duration commit_overdue = std::chrono::seconds(1);

    /// Clients are told the time anew once slow commits have held it back by this much in all.
    static constexpr Duration most_drift = std::chrono::seconds(2);

    /// How often an idle server stores the time, and so the most that a restart can add to a deadline.
    static constexpr Duration time_mark_interval = std::chrono::minutes(10);

    /// Call wake() next: restored rooms have deadlines, and may have something to store.
    Hub(HubConfig config, Saved saved, Effects& effects, Instant now, Cluster& cluster = Cluster::none());

    const Realm& realm() const { return realm_; }
    Census census() const;

    /// True while a commit is overdue or has failed.
    bool is_halted() const { return realm_.is_halted; }

    void connect(ConnectionId connection, std::string address, Instant now) override;
    void connect_console(ConnectionId connection, Instant now) override;
    void receive(ConnectionId connection, std::string_view text, Instant now) override;
    void disconnect(ConnectionId connection, Instant now) override;
    void note_lag(ConnectionId connection, Duration round_trip, Instant now) override;
    bool is_to_act(ConnectionId connection) const override;
    void finish_job(JobId id, std::any result, Instant now) override;
    void wake(Instant now) override;
    void recover_from_freeze(Instant now) override;

    void finish_commit(bool stored, Instant now);

    /// Between these two no commit begins, so that all the inputs in between share one.
    void begin_gathering() { is_gathering_ = true; }
    void end_gathering(Instant now);

    /// For work that is wanted from outside, as by HTTP.
    Jobs& jobs() { return realm_.jobs; }

    /// For HTTP, which has no hello: nothing if this address may use the server with this access code.
    Verdict check_access(const std::string& address, const std::optional<std::string>& code, Instant now);

    /// Counts a query of the archive, unless this address has made too many.
    Verdict admit_archive_query(const std::string& address, Instant now);

    /// For HTTP: the date, by which sanctions end.
    WallTime today() const { return realm_.effects.wall_time(); }

    /// What makes the first admin. Nothing once there is one.
    std::optional<std::string> setup_code() const { return realm_.setup_code; }

    /// Opens a room for players who need not be connected, and gives its code.
    std::string open_room(const RoomPlan& plan, Instant now);

    /// For the other hubs of a cluster: an input that acts on the parts, at the ServiceClock's time.
    template <std::invocable<Realm&, Sessions&, Instant> Act>
    void take(Instant now, const Act& act) {
        act(realm_, sessions_, clock_.read(now));
        settle(now);
    }

    // For calls that record nothing.
    const Caller& caller_of(ConnectionId connection) const { return sessions_.caller_of(connection); }
    Journal& journal() { return realm_.journal; }
    Gatekeeper& gatekeeper() { return realm_.gatekeeper; }
    Instant service_time(Instant now) const { return clock_.read(now); }

private:
    void run_due_timers(Instant service_now);
    void set_halted(bool halted);

    /// Ends each input: commits what it recorded, and asks to be woken for whatever is due next.
    void settle(Instant now);

    ServiceClock clock_;
    Realm realm_;
    Sessions sessions_;
    ArchiveSweeper archive_sweeper_;
    std::optional<Instant> announce_at_;
    std::optional<Instant> mark_time_at_;
    Instant::duration drift_{};
    bool is_gathering_ = false;

    // These are in the caller's time.
    Instant commit_began_;
    std::optional<Instant> overdue_at_;
    std::optional<Instant> retry_at_;
    std::optional<Instant> alarm_;
};

}  // namespace gomoku::server
