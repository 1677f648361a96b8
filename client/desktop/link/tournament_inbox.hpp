#pragma once

#include <deque>

#include "client/desktop/link/session.hpp"

namespace gomoku::desktop {

/// What tournaments have for this player wherever they are.
class TournamentInbox final : public QObject {
    Q_OBJECT

public:
    explicit TournamentInbox(Session& session);

    /// Games that have begun, and whose rooms this window has not been to since. The oldest is first.
    const std::vector<proto::Paired>& summonses() const { return summonses_; }
    void drop_summons(const std::string& room);

    const std::optional<proto::TournamentNotice>& notice() const { return notice_; }
    void dismiss_notice();

    /// Those to this player as an arbiter. The oldest is first.
    const std::deque<proto::ArbiterCalled>& calls() const { return calls_; }
    void dismiss_call();

    /// Announces the summonses that came with the welcome, once the connection has all that the last one had.
    void restate();

signals:
    void changed();

    // These follow changed().
    void summoned();
    void addressed();  ///< A notice or a call has come.

private:
    void take(const proto::Welcome& welcome);
    void take(const proto::Paired& paired);
    void take(const proto::Closed& closed) { drop_summons(closed.room); }
    void take(const proto::HeldSeats& held);
    void take(const proto::TournamentNotice& notice);
    void take(const proto::ArbiterCalled& call);
    void take(const auto& /*for_another_part*/) {}

    Session& session_;
    std::vector<proto::Paired> summonses_;
    std::optional<proto::TournamentNotice> notice_;
    std::deque<proto::ArbiterCalled> calls_;
};

}  // namespace gomoku::desktop
