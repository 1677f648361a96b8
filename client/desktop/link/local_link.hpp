#pragma once

#include <QTimer>

#include "client/desktop/link/link.hpp"
#include "client/desktop/link/thinker.hpp"
#include "common/match.hpp"

namespace gomoku::desktop {

/// Play with no server. Against the computer, the window holds the first seat, as it would in a server's room. With two
/// people at one computer, it always holds the seat that is to move, and offers need no answer.
class LocalLink final : public Link {
public:
    explicit LocalLink(const Pace& pace);

    /// `name` is for whoever plays the computer.
    void start(const proto::request::Create& create, const QString& name = {});

    bool is_local() const override { return true; }
    bool is_online() const override { return true; }
    void send(const proto::Request& request) override;
    void leave() override;
    proto::ArchivedGame game() const override;

private:
    Seat my_seat() const;
    void act(Seat seat, const Action& action);
    void show();
    void plan_ahead();

    proto::Settings settings_;
    proto::Seats seats_;
    std::optional<int> level_;
    Match match_{Rules{}};
    WallTime began_;
    QTimer deadline_;
    Thinker thinker_;
};

}  // namespace gomoku::desktop
