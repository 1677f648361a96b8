#pragma once

#include "server/cluster/front.hpp"

namespace gomoku::server {

/// A shard that this server owns: a hub like any other, whose connections are visits from fronts.
class ShardHub final : public HubMount {
public:
    /// Tells all servers of its rooms, once it can serve.
    ShardHub(const Means& means, Saved saved, Front& front);

    Lease lease() const { return part().lease; }

    void hear(NodeId front, note::ToShard note);
    void take_bulletin(const Bulletin& bulletin);

    /// Sends all its cards to that server, or else to all.
    void introduce_to(std::optional<NodeId> node);
    void send_digest();

    /// Stops the clocks of that front's players until they answer a ping.
    void await_clients_of(NodeId front);
    void end_visits_of(NodeId front);

    /// From now on it begins no request. It can be handed over once it is quiet.
    void begin_closing();
    bool is_closing() const { return closing_since_.has_value(); }
    Duration time_spent_closing() const;
    bool is_quiet() const;

    /// Ends all visits. Nothing but its destruction may follow.
    void close();

private:
    struct Origin {
        NodeId front{};
        ConnectionId connection{};  ///< The front's own.
    };

    void send(ConnectionId visit, const SharedText& message) override;
    void send_to_crowd(const Crowd& crowd, const SharedText& message) override;
    void expel(ConnectionId visit, const char* /*reason*/) override { tell(visit, note::Expel{}); }
    void measure_lag(ConnectionId visit) override { tell(visit, note::Ping{}); }
    void set_reading(ConnectionId /*visit*/, bool /*reading*/) override {}  // Its front sends one request at a time.

    const Directory* directory() const override { return &front_.replica(); }
    void spread(const Rumour& rumour) override;
    void answer(ConnectionId visit, const Verdict& verdict) override;
    void note_following(ConnectionId visit, const Room* room) override;
    void note_change(const Room& room, bool has_new_listing) override;
    void note_closed(const std::string& code) override;
    Verdict check_quota(const std::string& payer, const Quota& quota) const override;
    void charge(const std::string& payer, const Quota& quota) override;

    void open(NodeId front, VisitId visit, note::Open opening);
    void let_return(VisitId visit, const std::string& code);
    void drop(VisitId visit, Interest interest);
    void leave(VisitId visit, bool is_forced);
    void tell(VisitId visit, decltype(note::ToFront::content) content);
    void announce(decltype(note::FromShard::content) content);
    note::Card card_of(const Room& room);
    Lobby::Cursor place_of(const std::string& code);

    Front& front_;
    std::unordered_map<VisitId, Origin> visits_;
    std::unordered_map<std::string, Lobby::Cursor> places_;
    std::uint64_t last_place_ = 0;
    std::unordered_set<std::string> changed_;  ///< Since the last digest.
    bool has_shown_change_ = true;
    std::vector<Rumour> early_rumours_;  ///< Of games that ended as they were loaded.
    std::optional<Instant> closing_since_;
};

}  // namespace gomoku::server
