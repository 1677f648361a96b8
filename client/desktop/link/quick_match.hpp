#pragma once

#include "client/desktop/link/session.hpp"

namespace gomoku::desktop {

/// The wish for a quick match, and what the server must be told to have it too.
class QuickMatch final : public QObject {
    Q_OBJECT

public:
    explicit QuickMatch(Session& session) : session_(session) {}

    bool is_on() const { return wish_.has_value(); }

    /// True if the server may have a seek of ours, and so may bring a room.
    bool may_bring_a_room() const { return is_sent_; }

    /// Precondition: the session has a server.
    void start(const proto::Settings& settings);

    /// Takes effect here at once. The server is told until it has heard, over drops too.
    void cancel();

    /// For when the server has ended the seek by itself.
    void end();

    /// Sends the seek or its cancellation anew: a new connection has neither, and a join ends a seek.
    void restate();

signals:
    void changed();
    void refused(const gomoku::proto::Request& seek, const gomoku::proto::Error& error);

private:
    Session& session_;
    std::optional<proto::request::Seek> wish_;
    bool is_sent_ = false;
    int wishes_ = 0;  ///< Counts their changes, so that a late reply says nothing of a newer one.
};

}  // namespace gomoku::desktop
