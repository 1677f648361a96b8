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
        return room().broadcast().say(*caller.player, request.text, now);
    }
};

}  // namespace gomoku::server
