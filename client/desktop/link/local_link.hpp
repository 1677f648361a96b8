#pragma once

#include <QTimer>

#include "client/desktop/link/link.hpp"
#include "common/match.hpp"

namespace gomoku::desktop {

/// Two people at one computer. The window always holds the seat that is to move, and offers need no answer.
class LocalLink final : public Link {
public:
    LocalLink();

    void start(const proto::Settings& settings);

    bool is_local() const override { return true; }
    bool is_online() const override { return true; }
    void send(const proto::Request& request) override;
    void leave() override;

private:
    Seat seat_to_act() const;
    Outcome perform(const Action& action);
    void show();

    proto::Settings settings_;
    Match match_{Rules{}};
    QTimer deadline_;
};

}  // namespace gomoku::desktop
