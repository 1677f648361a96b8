#include "proto/quick_encoder.hpp"

#include <utility>

#include "proto/codec.hpp"

namespace gomoku::proto {
namespace {

/// Enough for a move with a clock.
constexpr std::size_t usual_update_bytes = 200;

void append_part(std::string& out, std::string_view text) {
    out += text;
}

void append_part(std::string& out, std::int64_t number) {
    out += std::to_string(number);
}

void append_part(std::string& out, std::optional<Seat> seat) {
    if (seat) {
        out += *seat == Seat::first ? '0' : '1';
    } else {
        out += "null";
    }
}

/// No text that needs escaping may come here.
void append(std::string& out, const auto&... parts) {
    (append_part(out, parts), ...);
}

bool is_plain_move(const TurnState& turn) {
    const auto is_known_foul = [](const auto& entry) { return entry.second.known().has_value(); };
    return turn.action == TurnAction::move && turn.stone && !turn.step && !turn.only && turn.same.empty() &&
           std::ranges::all_of(turn.forbidden, is_known_foul);
}

/// True for one move that changes the turn, perhaps the clock, and nothing else.
bool is_plain_move(const Update& update) {
    int changes = 0;
    for_each_field([&changes](const char*, const auto& change) { changes += change ? 1 : 0; }, update);
    const bool has_clock = update.clock && *update.clock;
    return update.event == Event::move && !update.keep && update.add.size() == 1 && update.add.front() &&
           changes == (has_clock ? 2 : 1) && update.turn && *update.turn && is_plain_move(**update.turn);
}

void append_turn(std::string& out, const TurnState& turn) {
    append(out, R"(,"turn":{"id":)", static_cast<std::int64_t>(turn.id), R"(,"seat":)", turn.seat,
           R"(,"action":"move","stone":")", name_of(*turn.stone), "\"");
    std::string_view separator = R"(,"forbidden":{)";
    for (const auto& [point, foul] : turn.forbidden) {
        append(out, separator, "\"", to_string(point), R"(":")", foul.word(), "\"");
        separator = ",";
    }
    append(out, turn.forbidden.empty() ? "" : "}", turn.may_pass ? R"(,"pass":true})" : "}");
}

void append_clock(std::string& out, const ClockFace& clock) {
    append(out, R"(,"clock":{"ms":[)", clock.left.first.count(), ",", clock.left.second.count(), R"(],"running":)",
           clock.running);
    if (clock.left_of_turn) append(out, R"(,"turn_ms":)", clock.left_of_turn->count());
    out += '}';
}

void append_list(std::string& out, const std::vector<std::string_view>& entries) {
    std::size_t bytes = usual_update_bytes;  // More than stands around the list.
    for (const std::string_view entry : entries) bytes += entry.size() + 1;
    out.reserve(bytes);
    out += '[';
    std::string_view separator;
    for (const std::string_view entry : entries) append(out, std::exchange(separator, ","), entry);
    out += ']';
}

std::string encode_page_after(std::string out, const EncodedPage& page) {
    out += R"("rooms":)";
    append_list(out, page.rooms);
    append(out, R"(,"next":)", page.next ? '"' + std::to_string(*page.next) + '"' : "null", "}");
    return out;
}

}  // namespace

std::string encode_quickly(const Update& update) {
    if (!is_plain_move(update)) return encode_message(update);
    std::string out;
    out.reserve(usual_update_bytes);
    append(out, R"({"type":"update","seq":)", update.seq, R"(,"event":"move","by":)", update.by, R"(,"add":[")",
           to_string(*update.add.front()), R"("])");
    append_turn(out, **update.turn);
    if (update.clock) append_clock(out, **update.clock);
    out += '}';
    return out;
}

std::string encode_quickly(const Reply& reply) {
    if (reply.error || !reply.id) return encode_message(reply);
    return R"({"type":"ok","id":)" + std::to_string(*reply.id) + '}';
}

std::string encode_quickly(const EncodedPage& page) {
    return encode_page_after(R"({"type":"lobby",)", page);
}

std::string encode_quickly(const EncodedLiveGames& live) {
    std::string out = R"({"type":"live","games":)";
    append_list(out, live.games);
    out += '}';
    return out;
}

std::string encode_room_page(const EncodedPage& page) {
    return encode_page_after("{", page);
}

}  // namespace gomoku::proto
