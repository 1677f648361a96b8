#pragma once

#include "server/core/base/cluster.hpp"
#include "server/core/base/journal.hpp"
#include "server/core/base/timed.hpp"
#include "server/core/base/timetable.hpp"

namespace gomoku::server {

/// Short-lived, single-use codes that hand a player's token to another device. They are never stored.
class DeviceCodes final : public Timed {
public:
    static constexpr Duration life = std::chrono::minutes(5);

    struct Handover {
        PlayerId player{};
        std::string token;
        std::optional<ConnectionId> asker;  ///< Nothing if it is on another server.
        WallTime issued;
    };

    DeviceCodes(Journal& journal, Cluster& cluster) : journal_(journal), cluster_(cluster) {}

    /// Replaces that player's earlier code.
    std::string issue(const Handover& handover, Effects& effects, Instant now);

    /// A code's life is counted by the date, as its owner's client does, so no halt of the server prolongs it.
    std::optional<Handover> find(const std::string& typed_code, WallTime today) const;

    /// Ends that player's code, and tells the connection that asked for it.
    void use_up(PlayerId player);

    void hear(const rumour::DeviceCodeIssued& issued, Instant now);
    void hear(const rumour::DeviceCodeUsed& used);

    std::optional<Instant> next_due() const override { return expiries_.next(); }
    std::size_t count_deadlines() const override { return expiries_.size(); }
    void run_due(Instant now) override;

private:
    void keep(const std::string& code, const Handover& handover, Instant now);
    void revoke(PlayerId player);

    Journal& journal_;
    Cluster& cluster_;
    std::unordered_map<std::string, Handover> by_code_;
    std::unordered_map<PlayerId, std::string> code_of_;
    Timetable<PlayerId> expiries_;
};

}  // namespace gomoku::server
