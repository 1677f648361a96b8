#pragma once

#include "server/core/accounts/enrolment.hpp"
#include "server/core/handler.hpp"

// A challenge is a room whose free seat is kept for one player.

namespace gomoku::server {

template <>
struct Handler<request::Challenge> : Running<request::Challenge, Rank::member> {
    static Costs costs() {
        return {{quota::challenges, Cost::always}, {quota::new_rooms}, {quota::new_rooms_in_a_day}};
    }

    Errand errand() const {
        return {Lane::lookup,
                [who = request.player](Ledger& ledger) { ledger.result.found = {ledger.account_holder(who)}; }};
    }

    Verdict conclude(ErrandResult& result) const {
        if (realm.journal.is_stalled()) return cannot_store();
        const Player& invited = result.found->player;
        const Circle circle = circle_of(player()) ? circle_of(player()) : circle_of(invited);
        if (auto refusal = check(invited, circle)) return refusal;
        const auto earlier = realm.invitations.room_between(me(), invited.id);
        if (!earlier && realm.directory.count_challenges_to(invited.id) >= Invitations::most_for_one_player)
            return too_many(Invitations::most_for_one_player, "challenges").error();
        if (auto refusal = realm.rooms.check_new_room(me())) return refusal;

        const RoomPlan plan{request.settings, {.first = player()}, request.color, {}, {}, circle, invited};
        realm.rooms.open(plan, std::array{caller.visitor()}, now);
        if (earlier) realm.rooms.close(*earlier, proto::CloseReason::empty);
        realm.seeks.end_with_twins(caller.connection);
        return std::nullopt;
    }

private:
    Verdict check(const Player& invited, Circle circle) const {
        if (!player().is_member()) return account_needed();
        if (!invited.is_member() || invited.ban_at(today()))
            return proto::Error{proto::ErrorCode::no_such_player, "there is no such player"};
        if (invited.id == me()) return wrong_action("you cannot challenge yourself", "myself").error();
        if (!belongs_to(player(), circle) || !belongs_to(invited, circle)) return kept_to_class();
        return is_either_blocked(player(), invited) ? Verdict(blocked_error()) : std::nullopt;
    }
};

template <>
struct Handler<request::DeclineChallenge> : Serving<request::DeclineChallenge> {
    static constexpr Sender sender = Sender::player;
    static constexpr Rank rank = Rank::member;

    Verdict serve() const {
        const Room* room = realm.rooms.find(request.room);
        if (room == nullptr || !room->table().facts().invited || room->table().facts().invited->id != me())
            return proto::Error{proto::ErrorCode::no_such_room, "no such challenge is waiting for you"};
        realm.rooms.close(room->code(), proto::CloseReason::declined);
        return std::nullopt;
    }
};

}  // namespace gomoku::server
