#pragma once

#include "server/core/handler.hpp"

// The requests within the room that a connection follows.

namespace gomoku::server {

template <>
struct Handler<request::Play> : Serving<request::Play> {
    static constexpr Sender sender = Sender::seated;

    Costs costs() const {
        const auto* offer = std::get_if<action::MakeOffer>(&request.action);
        return offer != nullptr && offer->kind == OfferKind::rematch ? Costs{{quota::new_games}} : Costs();
    }

    Verdict serve() const {
        if (auto refusal = room().table().check_freshness(seat(), request, now)) return refusal;
        if (auto refusal = room().act(seat(), request.action, now)) return refusal;
        if (room().table().is_ping_due(seat(), now)) room().measure_lag(seat(), caller.connection, now);
        if (std::holds_alternative<action::Move>(request.action))
            realm.journal.after_commit(
                [&stats = realm.stats, heard_at = caller.heard_at] { stats.add_move(heard_at); });
        return std::nullopt;
    }
};

template <>
struct Handler<request::Abort> : Serving<request::Abort> {
    static constexpr Sender sender = Sender::seated;

    Verdict serve() const { return room().abort(seat(), request.game, now); }
};

template <>
struct Handler<request::Unseat> : Serving<request::Unseat> {
    static constexpr Sender sender = Sender::seated;

    Verdict serve() const { return room().unseat(seat(), now); }
};

template <>
struct Handler<request::Chat> : Serving<request::Chat> {
    static constexpr Sender sender = Sender::follower;

    static Costs costs() { return {{quota::chat_lines}}; }

    Verdict serve() const {
        if (!realm.config.chat)
            return proto::Error{proto::ErrorCode::chat_disabled, "this server's host has switched chat off"};
        if (!class_allows_chat(player()))
            return proto::Error{proto::ErrorCode::chat_disabled, "your teacher has switched chat off", "class"};
        if (const auto mute = player().mute_at(today())) return muted_error(*mute);
        if (auto refusal = room().broadcast().say(player(), request.text, now)) return refusal;
        if (room().state().settings.spectator_delay > Duration::zero()) realm.rooms.settle(room(), now);
        return std::nullopt;
    }
};

template <>
struct Handler<request::ListSpectators> : Serving<request::ListSpectators> {
    static constexpr Sender sender = Sender::follower;
    static constexpr std::size_t most_listed = 200;

    Verdict serve() const {
        proto::SpectatorList list;
        for (const PlayerId id : room().broadcast().audience().players()) {
            if (room().table().seat_of(id)) continue;
            ++list.total;
            if (list.players.size() < most_listed) list.players.push_back(person_of(*realm.players.find(id)));
        }
        std::ranges::sort(list.players, {}, &proto::Person::name);
        send(list);
        return std::nullopt;
    }
};

}  // namespace gomoku::server
