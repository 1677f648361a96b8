#pragma once

#include <vector>

#include "client/desktop/link/link.hpp"

namespace gomoku::test {

/// Stands in for a server, whose room is whatever the test says.
class StagedLink final : public desktop::Link {
public:
    using Link::hold_time;
    using Link::set_room;
    bool is_local() const override { return false; }
    bool is_online() const override { return true; }
    void send(const proto::Request& request) override { sent.push_back(request); }
    void leave() override { set_room(std::nullopt); }

    std::vector<proto::Request> sent;
};

}  // namespace gomoku::test
