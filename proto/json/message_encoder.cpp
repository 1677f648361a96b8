#include <cmath>

#include "proto/codec.hpp"
#include "proto/json/writing.hpp"

namespace gomoku::proto {
namespace {

using json::Output;

template <typename T>
Output write(const std::optional<T>& value);
template <typename T>
Output write(const std::vector<T>& values);
template <typename T>
Output write(const PerSeat<T>& values);

Output write(std::integral auto number) {
    return number;
}

/// Whole scores are written as 1, not 1.0.
Output write(double score) {
    return score == std::floor(score) ? Output(static_cast<std::int64_t>(score)) : Output(score);
}

Output write(const std::string& text) {
    return text;
}

Output write(Duration time) {
    return time.count();
}

Output write(Seat seat) {
    return seat == Seat::first ? 0 : 1;
}

Output write(Named auto value) {
    return name_of(value);
}

template <typename Enum>
Output write(const Open<Enum>& value) {
    return value.word();
}

Output write(const Occupant& occupant) {
    Output out = {
        {"id", occupant.id}, {"name", occupant.name}, {"kind", write(occupant.kind)}, {"online", occupant.online}};
    if (occupant.level) out["level"] = *occupant.level;
    return out;
}

Output write(const TurnState& turn) {
    Output out = {{"id", turn.id}, {"seat", write(turn.seat)}, {"action", write(turn.action)}};
    if (turn.stone) out["stone"] = write(*turn.stone);
    if (turn.step) out["step"] = write(*turn.step);
    if (turn.only) out["only"] = json::write_points(*turn.only);
    for (const auto& [point, foul] : turn.forbidden) out["forbidden"][to_string(point)] = write(foul);
    if (turn.may_pass) out["pass"] = true;
    if (turn.action == TurnAction::choose) out["options"] = write(turn.options);
    if (turn.action == TurnAction::declare) out["max"] = turn.most_fifths;
    if (turn.action == TurnAction::propose) out["same"] = Output::array();
    for (const auto& group : turn.same) out["same"].push_back(json::write_points(group));
    return out;
}

Output write(Permissions permissions) {
    Output list = Output::array();
    for (const auto& [permission, word] : names<Permission>) {
        if (permissions.has(permission)) list.push_back(word);
    }
    return list;
}

Output write(const Fifths& fifths) {
    return {{"count", fifths.count}, {"points", json::write_points(fifths.points)}};
}

Output write(const ClockFace& clock) {
    return json::write_clock(clock);
}

Output write(const OfferState& offer) {
    Output out = {{"id", offer.id}, {"kind", write(offer.kind)}, {"by", write(offer.by)}};
    if (offer.plies > 0) out["plies"] = offer.plies;
    return out;
}

Output write(const ResultState& result) {
    Output out = {{"winner", write(result.winner)}, {"reason", write(result.reason)}};
    if (!result.line.empty()) out["line"] = json::write_points(result.line);
    if (result.cause) out["cause"] = write(*result.cause);
    return out;
}

Output write(const Listing& listing) {
    return {
        {"code", listing.code},
        {"status", write(listing.status)},
        {"settings", json::write_settings(listing.settings)},
        {"seats", write(listing.seats)},
        {"spectators", listing.spectators},
        {"locked", listing.locked},
    };
}

Output write(const LiveGame& game) {
    Output out = write(game.listing);
    out["black"] = write(game.black);
    out["moves"] = json::write_moves(game.moves);
    return out;
}

Output write(const HeldSeat& seat) {
    Output out = write(seat.listing);
    out["you"] = write(seat.you);
    out["to_act"] = write(seat.to_act);
    return out;
}

Output write(const ChatLine& line) {
    return {
        {"from", {{"id", line.sender_id}, {"name", line.sender_name}}},
        {"channel", write(line.channel)},
        {"text", line.text},
    };
}

Output write(WallTime time) {
    return write(time.time_since_epoch());
}

Output write(const Participant& player) {
    Output out = Output::object();
    if (!player.id.empty()) out["id"] = player.id;
    out["name"] = player.name;
    out["kind"] = write(player.kind);
    if (player.level) out["level"] = *player.level;
    return out;
}

Output write(const OpeningTurn& turn) {
    Output out = json::write_deed(turn.deed);
    out["by"] = write(turn.by);
    return out;
}

Output write(const ArchivedGame& game) {
    Output out = Output::object();
    if (!game.id.empty()) out["id"] = game.id;
    out["settings"] = json::write_settings(game.settings);
    out["locked"] = game.locked;
    out["began_ms"] = write(game.began);
    out["ended_ms"] = write(game.ended);
    out["black"] = write(game.black);
    out["white"] = write(game.white);
    out["opening"] = write(game.opening);
    out["moves"] = json::write_moves(game.moves);
    out["move_ms"] = json::write_times(game.move_times);
    out["result"] = write(game.result);
    return out;
}

template <typename T>
Output write(const std::optional<T>& value) {
    return value ? write(*value) : Output(nullptr);
}

template <typename T>
Output write(const std::vector<T>& values) {
    Output list = Output::array();
    for (const T& value : values) list.push_back(write(value));
    return list;
}

template <typename T>
Output write(const PerSeat<T>& values) {
    return Output::array({write(values.first), write(values.second)});
}

Output write_message(const Welcome& welcome) {
    return {
        {"type", "welcome"},
        {"protocol", protocol_version},
        {"player", welcome.player},
        {"name", welcome.name},
        {"token", welcome.token},
        {"rooms", write(welcome.rooms)},
        {"rules", write(welcome.rules)},
        {"openings", write(welcome.openings)},
        {"public_url", write(welcome.public_url)},
        {"chat", welcome.chat},
    };
}

Output write_message(const Reply& reply) {
    Output out;
    out["type"] = reply.error ? "error" : "ok";
    if (reply.id) out["id"] = *reply.id;
    if (reply.error) {
        out["code"] = write(reply.error->code);
        out["message"] = reply.error->message;
    }
    return out;
}

Output write_message(const Snapshot& snapshot) {
    const RoomState& state = snapshot.state;
    Output out = {
        {"type", "room"},
        {"seq", state.seq},
        {"code", state.code},
        {"you", write(snapshot.you)},
        {"settings", json::write_settings(state.settings)},
        {"locked", state.locked},
        {"moves", json::write_moves(state.moves)},
    };
    for_each_field([&](const char* key, const auto& value) { out[key] = write(value); }, state);
    return out;
}

Output write_message(const Update& update) {
    Output out = {{"type", "update"}, {"seq", update.seq}, {"event", write(update.event)}, {"by", write(update.by)}};
    if (update.keep) out["keep"] = *update.keep;
    if (!update.add.empty()) out["add"] = json::write_moves(update.add);
    const auto write_change = [&](const char* key, const auto& change) {
        if (change) out[key] = write(*change);
    };
    for_each_field(write_change, update);
    return out;
}

Output write_message(const Closed& closed) {
    return {{"type", "closed"}, {"room", closed.room}, {"reason", write(closed.reason)}};
}

Output write_message(const StorageStatus& status) {
    return {{"type", "storage"}, {"working", status.working}};
}

Output write_message(const RoomPage& page) {
    return {{"type", "lobby"}, {"rooms", write(page.rooms)}, {"next", write(page.next)}};
}

Output write_message(const Peeked& peeked) {
    return {{"type", "listing"}, {"room", write(peeked.room)}};
}

Output write_message(const LiveGames& live) {
    return {{"type", "live"}, {"games", write(live.games)}};
}

Output write_message(const HeldSeats& seats) {
    return {{"type", "seats"}, {"rooms", write(seats.rooms)}};
}

Output write_message(const ArchiveChanged& change) {
    return {{"type", "archive_changed"}, {"mine", change.mine}};
}

Output write_message(const SeekEnded& /*ended*/) {
    return {{"type", "seek_ended"}};
}

Output write_message(const ChatLine& line) {
    Output out = {{"type", "chat"}};
    out.update(write(line));
    return out;
}

Output write_message(const ChatHistory& history) {
    return {{"type", "chat_history"}, {"lines", write(history.lines)}};
}

Output write_message(const DeviceCode& device) {
    return {{"type", "device_code"}, {"code", device.code}, {"ms", write(device.valid_for)}};
}

Output write_message(const DeviceLinked& /*linked*/) {
    return {{"type", "device_linked"}};
}

Output write_message(const QrCode& qr) {
    return {{"type", "qr"}, {"text", qr.text}, {"rows", write(qr.rows)}};
}

}  // namespace

std::string encode_message(const Message& message) {
    return json::dump(std::visit([](const auto& content) { return write_message(content); }, message));
}

std::string encode_entry(const Listing& listing) {
    return json::dump(write(listing));
}

std::string encode_entry(const LiveGame& game) {
    return json::dump(write(game));
}

std::string encode_site(const std::optional<std::string>& public_url) {
    return json::dump({{"public_url", write(public_url)}});
}

std::string encode_game(const ArchivedGame& game) {
    return json::dump(write(game));
}

std::string encode_game_page(const GamePage& page) {
    return json::dump({{"games", write(page.games)}, {"next", write(page.next)}});
}

}  // namespace gomoku::proto
