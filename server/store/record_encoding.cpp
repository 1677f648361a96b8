#include "proto/codec.hpp"
#include "proto/json/writer.hpp"
#include "server/store/record_codec.hpp"

namespace gomoku::server {
namespace {

namespace json = proto::json;
using json::Output;

Output or_null(const auto& optional, auto write) {
    return optional ? Output(write(*optional)) : Output(nullptr);
}

Output write_player(const Player& player) {
    return {{"id", player.id}, {"name", player.name}, {"kind", name_of(player.kind)}};
}

/// Null for that of an ordinary room.
Output write_policy(const RoomPolicy& policy) {
    if (policy == RoomPolicy{}) return nullptr;
    return {{"frees_seats", policy.frees_seats},
            {"rematches", policy.rematches},
            {"restarts", policy.restarts},
            {"aborts", policy.aborts},
            {"pauses", policy.pauses}};
}

Output write_fixture(const Fixture& fixture) {
    return {{"room", json::write(fixture.room)},
            {"no_show_at_ns", to_nanoseconds(fixture.no_show_at)},
            {"has_come", json::write(fixture.has_come)},
            {"ruling", json::write(fixture.ruling)}};
}

Output write_result(const Result& result) {
    return {
        {"winner", or_null(result.winner, name_of<Color>)},
        {"reason", name_of(result.reason)},
        {"line", json::write(result.line)},
    };
}

Output write_offer(const Offer& offer) {
    return {{"id", offer.id}, {"kind", name_of(offer.kind)}, {"by", offer.by}, {"plies", offer.plies}};
}

Output write_opening(const std::vector<Deed>& deeds) {
    Output list = Output::array();
    for (const Deed& deed : deeds) {
        const std::string text = encode_action(to_action(deed));
        list.push_back(std::holds_alternative<action::Move>(deed) ? Output(text) : Output::parse(text));
    }
    return list;
}

Output write_clock(const ClockRecord& clock) {
    return {
        {"face", json::write(clock.face)},
        {"since_ns", to_nanoseconds(clock.since)},
        {"has_started", clock.has_started},
        {"at_turn_start_ms", json::write(clock.at_turn_start)},
        {"before_move_ms", json::write(clock.before_move)},
    };
}

Output write_match(const MatchRecord& match) {
    return {
        {"opening", write_opening(match.opening)},
        {"moves", json::write(match.moves)},
        {"move_ms", json::write(match.move_times)},
        {"decision_ms", json::write(match.decision_times)},
        {"left_ms", json::write(match.times_left)},
        {"result", or_null(match.result, write_result)},
        {"black", match.black},
        {"stayer", or_null(match.stayer, std::identity())},
        {"seats_filled", match.seats_filled},
        {"earlier_score", Output::array({match.earlier_score.first, match.earlier_score.second})},
        {"offer", or_null(match.offer, write_offer)},
        {"offers_opened", match.offers_opened},
        {"turns_begun", match.turns_begun},
        {"turn_began_ns", to_nanoseconds(match.turn_began)},
        {"undos", match.undos},
        {"clock", or_null(match.clock, write_clock)},
        {"paused_since_ns", or_null(match.paused_since, to_nanoseconds)},
    };
}

}  // namespace

std::string encode_checkpoint(const RoomFacts& facts, const MatchRecord& match) {
    Output barred = Output::array();
    for (const auto& [player, until] : facts.barred_until) {
        barred.push_back({{"player", player}, {"until_ns", to_nanoseconds(until)}});
    }
    return json::dump({
        {"code", facts.code},
        {"settings", json::write(facts.settings)},
        {"policy", write_policy(facts.policy)},
        {"password_hash", or_null(facts.password_hash, std::identity())},
        {"game", or_null(facts.game_id, std::identity())},
        {"game_began_ms", facts.game_began.time_since_epoch().count()},
        {"holders",
         Output::array({or_null(facts.holders.first, write_player), or_null(facts.holders.second, write_player)})},
        {"invited", or_null(facts.invited, write_player)},
        {"class", or_null(facts.circle, std::identity())},
        {"host", facts.host},
        {"barred", barred},
        {"deserted_since_ns", or_null(facts.deserted_since, to_nanoseconds)},
        {"fixture", or_null(facts.fixture, write_fixture)},
        {"match", write_match(match)},
    });
}

std::string encode_game_record(const FinishedGame& game) {
    return json::dump({
        {"settings", json::write(game.settings)},
        {"locked", game.locked},
        {"began_ms", game.began.time_since_epoch().count()},
        {"opening", write_opening(game.opening)},
        {"moves", json::write(game.moves)},
        {"move_ms", json::write(game.move_times)},
        {"decision_ms", json::write(game.timing.decisions)},
        {"left_ms", json::write(game.timing.left)},
        {"left_at_end_ms", json::write(game.timing.left_at_end)},
        {"line", json::write(game.result.line)},
    });
}

std::string encode_report(const proto::FiledReport& report) {
    return json::dump(json::write(report));
}

std::string encode_action(const Action& action) {
    const auto* move = std::get_if<action::Move>(&action);
    return move != nullptr ? to_string(move->at) : proto::encode_request(proto::request::Play{action});
}

}  // namespace gomoku::server
