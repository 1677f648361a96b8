#include "proto/codec.hpp"
#include "proto/json/reader.hpp"
#include "server/core/base/store.hpp"
#include "server/store/record_codec.hpp"

namespace gomoku::proto::json {
inline namespace {  // Inline, so that the templates of fields.hpp find these overloads of read().

void read(Field field, Instant& out) {
    out = server::from_nanoseconds(read_as<std::int64_t>(field));
}

void read(Field field, server::Player& out) {
    const Fields fields(field);
    out.id = server::PlayerId{fields.required<std::int64_t>("id")};
    read(fields.at("name"), out.name);
    read(fields.at("kind"), out.kind);
}

void read(Field field, std::pair<server::PlayerId, Instant>& out) {
    const Fields fields(field);
    out.first = server::PlayerId{fields.required<std::int64_t>("player")};
    read(fields.at("until_ns"), out.second);
}

void read(Field field, Result& out) {
    const Fields fields(field);
    read(fields.at("winner"), out.winner);
    read(fields.at("reason"), out.reason);
    read(fields.at("line"), out.line);
}

void read(Field field, Offer& out) {
    const Fields fields(field);
    read(fields.at("id"), out.id);
    read(fields.at("kind"), out.kind);
    read(fields.at("by"), out.by);
    read(fields.at("plies"), out.plies);
}

/// A stone is its point, and any other turn has the form of its request.
Deed read_stored_deed(const Value& value) {
    const auto to_deed = []<typename Kind>(const Kind& action) -> Deed {
        if constexpr (std::is_convertible_v<Kind, Deed>) return action;
        throw Fault("an opening holds something that is no turn");
    };
    return std::visit(to_deed, server::decode_action(value.is_string() ? value.get<std::string>() : value.dump()));
}

std::vector<Deed> read_opening(const Fields& game) {
    std::vector<Deed> deeds;
    if (const auto opening = game.find("opening")) {
        for (const Value& deed : *opening->value) deeds.push_back(read_stored_deed(deed));
    }
    return deeds;
}

/// Formats before 6 have only the times of moves.
std::vector<Duration> read_times(const Fields& fields, std::string_view key) {
    return fields.optional<std::vector<Duration>>(key).value_or(std::vector<Duration>());
}

void read(Field field, ClockRecord& out) {
    const Fields fields(field);
    read(fields.at("face"), out.face);
    read(fields.at("since_ns"), out.since);
    read(fields.at("has_started"), out.has_started);
    read(fields.at("at_turn_start_ms"), out.at_turn_start);
    read(fields.at("before_move_ms"), out.before_move);
}

void read(Field field, MatchRecord& out) {
    const Fields fields(field);
    out.opening = read_opening(fields);
    read(fields.at("moves"), out.moves);
    read(fields.at("move_ms"), out.move_times);
    out.decision_times = read_times(fields, "decision_ms");
    out.times_left = read_times(fields, "left_ms");
    read(fields.at("result"), out.result);
    read(fields.at("black"), out.black);
    read(fields.at("stayer"), out.stayer);
    read(fields.at("seats_filled"), out.seats_filled);
    read(fields.at("earlier_score"), out.earlier_score);
    read(fields.at("offer"), out.offer);
    read(fields.at("offers_opened"), out.offers_opened);
    read(fields.at("turns_begun"), out.turns_begun);
    read(fields.at("turn_began_ns"), out.turn_began);
    read(fields.at("undos"), out.undos);
    out.clock = fields.optional<ClockRecord>("clock");
    out.paused_since = fields.optional<Instant>("paused_since_ns");
}

void read(Field field, server::RoomPolicy& out) {
    const Fields fields(field);
    read(fields.at("frees_seats"), out.frees_seats);
    read(fields.at("rematches"), out.rematches);
    read(fields.at("restarts"), out.restarts);
    read(fields.at("aborts"), out.aborts);
    out.pauses = fields.optional<bool>("pauses").value_or(true);
}

void read(Field field, server::Fixture& out) {
    const Fields fields(field);
    read(fields.at("room"), out.room);
    read(fields.at("no_show_at_ns"), out.no_show_at);
    read(fields.at("has_come"), out.has_come);
    read(fields.at("ruling"), out.ruling);
}

void read(Field field, server::RoomFacts& out) {
    const Fields fields(field);
    read(fields.at("code"), out.code);
    read(fields.at("settings"), out.settings);
    out.policy = fields.optional<server::RoomPolicy>("policy").value_or(server::RoomPolicy{});
    read(fields.at("password_hash"), out.password_hash);
    read(fields.at("game"), out.game_id);
    read(fields.at("game_began_ms"), out.game_began);
    read(fields.at("holders"), out.holders);
    out.invited = fields.optional<server::Player>("invited");
    if (const auto circle = fields.optional<std::int64_t>("class")) out.circle = server::ClassId{*circle};
    read(fields.at("host"), out.host);
    const auto bars = fields.required<std::vector<std::pair<server::PlayerId, Instant>>>("barred");
    out.barred_until = {bars.begin(), bars.end()};
    read(fields.at("deserted_since_ns"), out.deserted_since);
    out.fixture = fields.optional<server::Fixture>("fixture");
}

void read(Field field, server::FinishedGame& out) {
    const Fields fields(field);
    read(fields.at("settings"), out.settings);
    if (!is_known(out.settings)) fields.at("settings").must_be("known to this server");
    read(fields.at("locked"), out.locked);
    read(fields.at("began_ms"), out.began);
    out.opening = read_opening(fields);
    read(fields.at("moves"), out.moves);
    read(fields.at("move_ms"), out.move_times);
    out.timing.decisions = read_times(fields, "decision_ms");
    out.timing.left = read_times(fields, "left_ms");
    out.timing.left_at_end = read_times(fields, "left_at_end_ms");
    read(fields.at("line"), out.result.line);
}

}  // namespace
}  // namespace gomoku::proto::json

namespace gomoku::server {
namespace {

namespace json = proto::json;

/// Checks what the rest of the server takes for granted of a room.
bool is_coherent(const RoomFacts& facts, const MatchRecord& match) {
    const bool both_seated = facts.holders.first && facts.holders.second;
    const bool fixture_fits = !facts.fixture || (both_seated && (match.result || !facts.fixture->ruling));
    return fixture_fits && facts.holders[facts.host] && match.seats_filled == both_seated &&
           (facts.game_id || !both_seated) && is_known(facts.settings) &&
           (!facts.invited || (!facts.holders.second && !match.result));
}

/// Checks what its readers take for granted of a game. Nothing is judged again.
bool is_coherent(const FinishedGame& game) {
    const Rules rules = rules_of(game.settings);
    return game.ended >= WallTime() && game.move_times.size() == game.moves.size() && is_playable(rules) &&
           Game::restore(rules, game.opening, game.moves, game.result);
}

}  // namespace

SavedRoom decode_checkpoint(std::string_view text) {
    try {
        const json::Value object = json::parse_object(text);
        const json::Field whole{&object, "a checkpoint"};
        auto facts = json::read_as<RoomFacts>(whole);
        const auto record = json::Fields(whole).required<MatchRecord>("match");
        auto match = is_coherent(facts, record) ? Match::restore(rules_of(facts.settings), record) : std::nullopt;
        if (!match) throw json::Fault("its parts contradict each other");
        return {std::move(facts), std::move(*match)};
    } catch (const json::Fault& fault) {
        throw StoreError(fault.what());
    }
}

void decode_game_record(std::string_view text, FinishedGame& game) {
    try {
        const json::Value object = json::parse_object(text);
        read(json::Field{&object, "a game"}, game);
        if (!is_coherent(game)) throw json::Fault("its parts contradict each other");
    } catch (const json::Fault& fault) {
        throw StoreError(fault.what());
    }
}

proto::FiledReport decode_report(std::string_view text) {
    try {
        const json::Value object = json::parse_object(text);
        return json::read_as<proto::FiledReport>({&object, "a report"});
    } catch (const json::Fault& fault) {
        throw StoreError(std::string("a report is damaged: ") + fault.what());
    }
}

Action decode_action(std::string_view text) {
    if (const auto point = parse_point(text)) return action::Move{*point};
    const proto::DecodedRequest decoded = proto::decode_request(text);
    const auto* play = std::get_if<proto::request::Play>(std::get_if<proto::Request>(&decoded.content));
    if (play == nullptr) throw StoreError("it holds something that is no action");
    return play->action;
}

bool is_possible_time(std::int64_t nanoseconds) {
    return nanoseconds >= 0 && std::chrono::nanoseconds(nanoseconds) <= std::chrono::years(200);
}

Instant from_nanoseconds(std::int64_t count) {
    if (!is_possible_time(count)) throw StoreError("it holds an impossible time");
    return Instant(std::chrono::duration_cast<Instant::duration>(std::chrono::nanoseconds(count)));
}

}  // namespace gomoku::server
