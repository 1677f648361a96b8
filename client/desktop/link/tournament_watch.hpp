#pragma once

#include "client/desktop/link/session.hpp"

namespace gomoku::desktop {

/// The tournament that this window has open. It stays open over drops, and when another player signs in.
class TournamentWatch final : public QObject {
    Q_OBJECT

public:
    struct Deleted {};
    using Obstacle = std::variant<Deleted, proto::Error, FetchTrouble>;

    explicit TournamentWatch(Session& session);

    /// Precondition: the session has a server.
    void open(const std::string& id);
    void close();

    /// Empty while none is open.
    const std::string& id() const { return id_; }

    /// Its standings are the first places only.
    const std::optional<proto::TournamentState>& state() const { return state_; }

    /// Why the state is missing, or may be out of date.
    const std::optional<Obstacle>& obstacle() const { return obstacle_; }

    /// It is watched only while it is in view.
    void set_watched(bool watched);

    /// Asks anew, for a connection that is new or that may have been refused.
    void restate();

    /// Sends an entrant's request. Precondition: may_ask().
    void ask(const proto::Request& request);

    /// False while the link is down, and until the state shows what came of the last request.
    bool may_ask() const { return session_.is_connected() && asking_ == Asking::nothing; }

signals:
    /// Another tournament is open, or none any more.
    void opened();
    void changed();
    void refused(const gomoku::proto::Error& error);

private:
    enum class Asking : std::uint8_t { nothing, awaits_reply, awaits_state };

    void reset(const std::string& id);
    void follow_player();
    void take(const proto::Message& message);
    void take_state(const proto::TournamentState& state);
    void catch_up();
    void fetch();
    void give_up(const Obstacle& obstacle);
    void try_again_later(const Obstacle& obstacle);

    Session& session_;
    ArchiveClient client_;
    std::optional<ServerAddress> server_;
    std::optional<Identity> identity_;  ///< For whom the state was fetched: another may not be allowed to see it.
    std::string id_;
    std::optional<proto::TournamentState> state_;
    std::optional<proto::TournamentUpdate> latest_;
    std::optional<Obstacle> obstacle_;
    bool is_watched_ = false;
    Asking asking_ = Asking::nothing;
    QTimer rest_;  ///< While it runs, other people's doings cause no fetch.
    QTimer retry_;
};

}  // namespace gomoku::desktop
