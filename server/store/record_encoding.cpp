#include "proto/codec.hpp"
#include "proto/json/writer.hpp"
#include "server/store/record_codec.hpp"

namespace gomoku::server {
namespace {

namespace json = proto::json;
using json::Encoded;
using json::Writer;

Encoded object(auto list) {
    return {json::encode_object(list)};
}

/// Nothing, which is written as null, for nothing.
auto or_null(const auto& optional, auto convert) {
    return optional ? std::optional(convert(*optional)) : std::nullopt;
}

Encoded write_player(const Player& player) {
    return object([&](Writer& out) {
        out.required("id", player.id);
        out.required("name", player.name);
        out.required("kind", player.kind);
    });
}

/// Null for that of an ordinary room.
std::optional<Encoded> write_policy(const RoomPolicy& policy) {
    if (policy == RoomPolicy{}) return std::nullopt;
    return object([&](Writer& out) {
        out.required("frees_seats", policy.frees_seats);
        out.required("rematches", policy.rematches);
        out.required("restarts", policy.restarts);
        out.required("aborts", policy.aborts);
        out.required("pauses", policy.pauses);
    });
}

Encoded write_bar(const std::pair<const PlayerId, Instant>& bar) {
    return object([&](Writer& out) {
        out.required("player", bar.first);
        out.required("until_ns", to_nanoseconds(bar.second));
    });
}

Encoded write_fixture(const Fixture& fixture) {
    return object([&](Writer& out) {
        out.required("room", fixture.room);
        out.required("no_show_at_ns", to_nanoseconds(fixture.no_show_at));
        out.required("has_come", fixture.has_come);
        out.required("ruling", fixture.ruling);
    });
}

Encoded write_result(const Result& result) {
    return object([&](Writer& out) {
        out.required("winner", result.winner);
        out.required("reason", result.reason);
        out.required("line", result.line);
    });
}

Encoded write_offer(const Offer& offer) {
    return object([&](Writer& out) {
        out.required("id", offer.id);
        out.required("kind", offer.kind);
        out.required("by", offer.by);
        out.required("plies", offer.plies);
    });
}

Encoded write_deed(const Deed& deed) {
    const std::string text = encode_action(to_action(deed));
    return {std::holds_alternative<action::Move>(deed) ? json::encode(text) : text};
}

std::vector<Encoded> write_each(const auto& values, auto write_one) {
    std::vector<Encoded> list;
    std::ranges::transform(values, std::back_inserter(list), write_one);
    return list;
}

Encoded write_clock(const ClockRecord& clock) {
    return object([&](Writer& out) {
        out.required("face", clock.face);
        out.required("since_ns", to_nanoseconds(clock.since));
        out.required("has_started", clock.has_started);
        out.required("at_turn_start_ms", clock.at_turn_start);
        out.required("before_move_ms", clock.before_move);
    });
}

Encoded write_match(const MatchRecord& match) {
    return object([&](Writer& out) {
        out.required("opening", write_each(match.opening, write_deed));
        out.required("moves", match.moves);
        out.required("move_ms", match.move_times);
        out.required("decision_ms", match.decision_times);
        out.required("left_ms", match.times_left);
        out.required("result", or_null(match.result, write_result));
        out.required("black", match.black);
        out.required("stayer", match.stayer);
        out.required("seats_filled", match.seats_filled);
        out.required("earlier_score", match.earlier_score);
        out.required("offer", or_null(match.offer, write_offer));
        out.required("offers_opened", match.offers_opened);
        out.required("turns_begun", match.turns_begun);
        out.required("turn_began_ns", to_nanoseconds(match.turn_began));
        out.required("undos", match.undos);
        out.required("clock", or_null(match.clock, write_clock));
        out.required("paused_since_ns", or_null(match.paused_since, to_nanoseconds));
    });
}

}  // namespace

std::string encode_checkpoint(const RoomFacts& facts, const MatchRecord& match) {
    const PerSeat<std::optional<Encoded>> holders{or_null(facts.holders.first, write_player),
                                                  or_null(facts.holders.second, write_player)};
    return json::encode_object([&](Writer& out) {
        out.required("code", facts.code);
        out.required("settings", facts.settings);
        out.required("policy", write_policy(facts.policy));
        out.required("password_hash", facts.password_hash);
        out.required("game", facts.game_id);
        out.required("game_began_ms", facts.game_began);
        out.required("holders", holders);
        out.required("invited", or_null(facts.invited, write_player));
        out.required("class", facts.circle);
        out.required("host", facts.host);
        out.required("barred", write_each(facts.barred_until, write_bar));
        out.required("deserted_since_ns", or_null(facts.deserted_since, to_nanoseconds));
        out.required("fixture", or_null(facts.fixture, write_fixture));
        out.required("match", write_match(match));
    });
}

std::string encode_game_record(const FinishedGame& game) {
    return json::encode_object([&](Writer& out) {
        out.required("settings", game.settings);
        out.required("locked", game.locked);
        out.required("began_ms", game.began);
        out.required("opening", write_each(game.opening, write_deed));
        out.required("moves", game.moves);
        out.required("move_ms", game.move_times);
        out.required("decision_ms", game.timing.decisions);
        out.required("left_ms", game.timing.left);
        out.required("left_at_end_ms", game.timing.left_at_end);
        out.required("line", game.result.line);
    });
}

std::string encode_report(const proto::FiledReport& report) {
    return json::encode(report);
}

std::string encode_action(const Action& action) {
    const auto* move = std::get_if<action::Move>(&action);
    return move != nullptr ? to_string(move->at) : proto::encode_request(proto::request::Play{action});
}

}  // namespace gomoku::server
