#pragma once

#include "tests/simulation/cluster/machine.hpp"
#include "tests/simulation/cluster/witness.hpp"

namespace gomoku::test {

/// A client that dials any machine, and again when its link drops. It knows nothing of clusters.
class Robot {
public:
    enum class Role : std::uint8_t {
        host,      ///< An account that opens a rated room with a short clock, and plays there for ever.
        guest,     ///< Its opponent.
        wanderer,  ///< Watches those rooms and the lobby, and seeks games, which it resigns.
        admin,     ///< Changes the notice, on the host's console.
    };

    /// A host puts its room's code at `table`, where its guest finds it.
    Robot(Site& site, Witness& witness, Role role, std::vector<std::string>& tables, std::size_t table);

    Role role() const { return role_; }
    const std::optional<std::string>& notice() const { return notice_; }
    bool is_greeted() const { return is_greeted_; }
    bool is_waiting() const { return !awaited_.empty(); }

    /// When it last saw a move, or a game end.
    Instant last_progress() const { return last_progress_; }

    /// From then on it asks for nothing.
    void rest() { is_resting_ = true; }
    void hang_up();

private:
    /// What anybody had seen of a room when this robot asked to join it.
    struct Floor {
        std::string game;
        std::size_t moves = 0;
    };

    struct Awaited {
        proto::RequestId id = 0;
        std::string type;
        Floor floor;
    };

    void tick();
    void dial();
    void greet();
    void play();
    void move();
    void wander();
    void join(const std::string& room, const char* as);
    void ask(const std::string& type, const std::string& fields = {});
    void hear(const proto::Message& message);
    void take_reply(const proto::Reply& reply);
    void take_snapshot(const proto::Snapshot& snapshot);

    Site& site_;
    Witness& witness_;
    Role role_;
    std::vector<std::string>& tables_;
    std::size_t table_;

    Machine* machine_ = nullptr;
    server::ConnectionId connection_{};
    std::deque<Awaited> awaited_;
    proto::RequestId requests_ = 0;
    bool is_greeted_ = false;
    bool is_resting_ = false;
    bool has_account_ = false;
    std::string token_;
    std::string player_;
    std::optional<proto::Snapshot> view_;
    std::optional<std::string> notice_;
    Instant last_progress_;
};

}  // namespace gomoku::test
