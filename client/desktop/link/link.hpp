#pragma once

#include <QObject>
#include <optional>

#include "client/desktop/link/room_game.hpp"
#include "client/desktop/link/stopwatch.hpp"
#include "proto/message.hpp"

namespace gomoku::desktop {

/// All that the room page knows of where a game is judged: on a server, or in this process.
class Link : public QObject {
    Q_OBJECT

public:
    /// The room that is being followed, if any.
    const std::optional<proto::Snapshot>& room() const { return room_; }

    /// The room's `until_claim`, counting down from when it came.
    std::optional<Duration> until_claim() const {
        if (!room_ || !room_->state.until_claim) return std::nullopt;
        return std::max(*room_->state.until_claim - since_claim_.elapsed(), Duration::zero());
    }

    /// The room's clock as it stands now. It stands still while the link is down: the server's may too.
    std::optional<ClockFace> clock() const {
        if (!room_ || !room_->state.clock) return std::nullopt;
        return room_->state.clock->after(since_clock_.elapsed());
    }

    /// The game on the board, as far as the link knows it. Precondition: there is a room.
    virtual proto::ArchivedGame game() const { return game_in(room_.value().state); }

    /// Who this window is to the server. Empty if there is none.
    virtual std::string player_id() const { return {}; }

    /// True if there is no server behind it.
    virtual bool is_local() const = 0;

    /// True if the people at this window hold both seats.
    bool is_shared() const { return is_local() && room_ && !has_computer(room_->state.seats); }

    /// False while requests cannot get through.
    virtual bool is_online() const = 0;

    /// True while it is not online, but expects to be again.
    virtual bool is_waiting() const { return false; }

    /// The stone of this turn that has been sent, and is not on the board yet.
    virtual std::optional<Point> move_on_its_way() const { return std::nullopt; }

    virtual void send(const proto::Request& request) = 0;

    /// Stops following the room.
    virtual void leave() = 0;

signals:
    /// room() has changed; it may also have begun or ceased to be.
    void room_changed();

    /// Follows room_changed when the cause is known.
    void happened(const gomoku::proto::Open<gomoku::proto::Event>& event, std::optional<gomoku::Seat> by);

    void refused(const gomoku::proto::Error& error);
    void connection_changed();
    void move_on_its_way_changed();

protected:
    /// `update` is what led to it, unless it came whole. The times that it did not bring run on.
    void set_room(std::optional<proto::Snapshot> room, const proto::Update* update = nullptr) {
        if (update == nullptr || update->until_claim) since_claim_.restart();
        if (update == nullptr || update->clock) since_clock_.restart();
        room_ = std::move(room);
        emit room_changed();
    }

    /// For while the server's time stands still, or is not known.
    void hold_time(bool held) {
        since_clock_.hold(held);
        since_claim_.hold(held);
    }

private:
    std::optional<proto::Snapshot> room_;
    Stopwatch since_clock_;
    Stopwatch since_claim_;
};

}  // namespace gomoku::desktop
