#include "proto/codec.hpp"
#include "proto/json/fields.hpp"

namespace gomoku::proto::json {
inline namespace {  // Inline, so that the templates of fields.hpp find these overloads of read().

void read(Field field, Occupant& out) {
    const Fields fields(field);
    read(fields.at("id"), out.id);
    read(fields.at("name"), out.name);
    read(fields.at("kind"), out.kind);
    read(fields.at("online"), out.online);
    out.level = fields.optional<int>("level");
}

void read_forbidden(Field field, std::map<Point, Open<Foul>>& out) {
    if (!field.value->is_object()) field.must_be("an object");
    for (const auto& item : field.value->items()) {
        const Value point = item.key();
        read(Field{&item.value(), field.key}, out[read_as<Point>({&point, field.key})]);
    }
}

void read(Field field, TurnState& out) {
    const Fields fields(field);
    read(fields.at("id"), out.id);
    read(fields.at("seat"), out.seat);
    read(fields.at("action"), out.action);
    out.stone = fields.optional<Color>("stone");
    out.step = fields.optional<Open<StepName>>("step");
    out.only = fields.optional<std::vector<Point>>("only");
    if (const auto forbidden = fields.find("forbidden")) read_forbidden(*forbidden, out.forbidden);
    out.may_pass = fields.optional<bool>("pass").value_or(false);
    if (const auto options = fields.find("options")) read(*options, out.options);
    out.most_fifths = fields.optional<int>("max").value_or(0);
    if (const auto same = fields.find("same")) read(*same, out.same);
}

void read(Field field, Permissions& out) {
    for (const auto& permission : read_as<std::vector<Open<Permission>>>(field)) {
        if (const auto known = permission.known()) out.set(*known, true);
    }
}

void read(Field field, Fifths& out) {
    const Fields fields(field);
    read(fields.at("count"), out.count);
    read(fields.at("points"), out.points);
}

void read(Field field, OfferState& out) {
    const Fields fields(field);
    read(fields.at("id"), out.id);
    read(fields.at("kind"), out.kind);
    read(fields.at("by"), out.by);
    out.plies = fields.optional<int>("plies").value_or(0);
}

void read(Field field, Listing& out) {
    const Fields fields(field);
    read(fields.at("code"), out.code);
    read(fields.at("status"), out.status);
    read(fields.at("settings"), out.settings);
    read(fields.at("seats"), out.seats);
    read(fields.at("spectators"), out.spectators);
    read(fields.at("locked"), out.locked);
}

void read(Field field, LiveGame& out) {
    const Fields fields(field);
    read(field, out.listing);
    read(fields.at("black"), out.black);
    read(fields.at("moves"), out.moves);
}

void read(Field field, HeldSeat& out) {
    const Fields fields(field);
    read(field, out.listing);
    read(fields.at("you"), out.you);
    read(fields.at("to_act"), out.to_act);
}

void read(Field field, ChatLine& out) {
    const Fields fields(field);
    const Fields sender(fields.at("from"));
    read(sender.at("id"), out.sender_id);
    read(sender.at("name"), out.sender_name);
    read(fields.at("channel"), out.channel);
    read(fields.at("text"), out.text);
}

std::int64_t read_seq(const Fields& fields) {
    return read_integer(fields.at("seq"), 0, std::numeric_limits<std::int64_t>::max());
}

Welcome read_welcome(const Fields& fields) {
    Welcome welcome;
    read(fields.at("player"), welcome.player);
    read(fields.at("name"), welcome.name);
    read(fields.at("token"), welcome.token);
    read(fields.at("rooms"), welcome.rooms);
    read(fields.at("rules"), welcome.rules);
    read(fields.at("openings"), welcome.openings);
    welcome.public_url = fields.optional<std::string>("public_url");
    welcome.chat = fields.optional<bool>("chat").value_or(false);
    return welcome;
}

Reply read_error(const Fields& fields) {
    Error error;
    read(fields.at("code"), error.code);
    read(fields.at("message"), error.message);
    return {.id = fields.optional<RequestId>("id"), .error = error};
}

Snapshot read_snapshot(const Fields& fields) {
    Snapshot snapshot;
    RoomState& state = snapshot.state;
    state.seq = read_seq(fields);
    read(fields.at("you"), snapshot.you);
    read(fields.at("code"), state.code);
    read(fields.at("settings"), state.settings);
    read(fields.at("locked"), state.locked);
    read(fields.at("moves"), state.moves);
    const auto read_field = [&](std::string_view key, auto& value) {
        const bool older_servers_lack_it = key == "abortable" || key == "may" || key == "barred";
        if (!older_servers_lack_it || fields.find(key)) read(fields.at(key), value);
    };
    for_each_field(read_field, state);
    return snapshot;
}

Update read_update(const Fields& fields) {
    Update update;
    update.seq = read_seq(fields);
    read(fields.at("event"), update.event);
    update.by = fields.optional<Seat>("by");
    update.keep = fields.optional<int>("keep");
    if (const auto add = fields.find("add")) read(*add, update.add);
    const auto read_change = [&](const char* key, auto& change) {
        if (const auto field = fields.find(key)) read(*field, change.emplace());
    };
    for_each_field(read_change, update);
    return update;
}

Closed read_closed(const Fields& fields) {
    Closed closed;
    read(fields.at("room"), closed.room);
    read(fields.at("reason"), closed.reason);
    return closed;
}

RoomPage read_room_page(const Fields& fields) {
    RoomPage page;
    read(fields.at("rooms"), page.rooms);
    read(fields.at("next"), page.next);
    return page;
}

DeviceCode read_device_code(const Fields& fields) {
    DeviceCode device;
    read(fields.at("code"), device.code);
    read(fields.at("ms"), device.valid_for);
    return device;
}

QrCode read_qr_code(const Fields& fields) {
    QrCode qr;
    read(fields.at("text"), qr.text);
    read(fields.at("rows"), qr.rows);
    const auto fits = [&](const std::string& row) { return row.size() == qr.rows.size(); };
    if (!std::ranges::all_of(qr.rows, fits)) fields.at("rows").must_be("a square");
    return qr;
}

std::optional<Message> read_message(Field message) {
    const Fields fields(message);
    const auto type = fields.required<std::string>("type");
    if (type == "update") return read_update(fields);
    if (type == "ok") return Reply{.id = fields.required<RequestId>("id")};
    if (type == "error") return read_error(fields);
    if (type == "welcome") return read_welcome(fields);
    if (type == "room") return read_snapshot(fields);
    if (type == "closed") return read_closed(fields);
    if (type == "storage") return StorageStatus{fields.required<bool>("working")};
    if (type == "lobby") return read_room_page(fields);
    if (type == "listing") return Peeked{fields.required<Listing>("room")};
    if (type == "live") return LiveGames{fields.required<std::vector<LiveGame>>("games")};
    if (type == "seats") return HeldSeats{fields.required<std::vector<HeldSeat>>("rooms")};
    if (type == "archive_changed") return ArchiveChanged{fields.required<bool>("mine")};
    if (type == "seek_ended") return SeekEnded{};
    if (type == "chat") return read_as<ChatLine>(message);
    if (type == "chat_history") return ChatHistory{fields.required<std::vector<ChatLine>>("lines")};
    if (type == "device_code") return read_device_code(fields);
    if (type == "device_linked") return DeviceLinked{};
    if (type == "qr") return read_qr_code(fields);
    return std::nullopt;
}

}  // namespace
}  // namespace gomoku::proto::json

namespace gomoku::proto {

std::variant<Message, UnknownMessage, MalformedMessage> decode_message(std::string_view text) {
    try {
        const json::Value object = json::parse_object(text);
        if (auto message = json::read_message({&object, "a message"})) return std::move(*message);
        return UnknownMessage{};
    } catch (const json::Fault& fault) {
        return MalformedMessage{fault.what()};
    }
}

}  // namespace gomoku::proto
