#include "proto/json/fields.hpp"

namespace gomoku::proto::json {
inline namespace {  // Inline, as in message_decoder.cpp, with which a unity build joins this file.

using Limits = std::numeric_limits<std::int64_t>;

std::optional<std::int64_t> as_integer(const Value& value) {
    if (!value.is_number_integer()) return std::nullopt;
    if (value.is_number_unsigned() && value.get<std::uint64_t>() > Limits::max()) return std::nullopt;
    return value.get<std::int64_t>();
}

}  // namespace

void Field::must_be(std::string_view expectation) const {
    throw Fault(std::string(key).append(" must be ").append(expectation));
}

Value parse_object(std::string_view text) {
    // The parser would stop at a NUL and accept whatever came before it.
    const bool has_nul = text.find('\0') != std::string_view::npos;
    Value value = Value::parse(text, nullptr, false);
    if (has_nul || !value.is_object()) throw Fault("this must be one JSON object, as text");
    return value;
}

std::int64_t read_integer(Field field, std::int64_t min, std::int64_t max) {
    const auto number = as_integer(*field.value);
    if (!number || *number < min || *number > max) {
        field.must_be("an integer from " + std::to_string(min) + " to " + std::to_string(max));
    }
    return *number;
}

void read(Field field, bool& out) {
    if (!field.value->is_boolean()) field.must_be("true or false");
    out = field.value->get<bool>();
}

void read(Field field, std::int64_t& out) {
    const auto number = as_integer(*field.value);
    if (!number) field.must_be("an integer of at most 64 bits");
    out = *number;
}

void read(Field field, std::string& out) {
    if (!field.value->is_string()) field.must_be("text");
    out = field.value->get<std::string>();
}

void read(Field field, Point& out) {
    const auto* text = field.value->get_ptr<const std::string*>();
    const auto point = text != nullptr ? parse_point(*text) : std::nullopt;
    if (!point) field.must_be("a point such as h8");
    out = *point;
}

void read(Field field, Move& out) {
    out = *field.value == "pass" ? Move() : read_as<Point>(field);
}

void read(Field field, TurnId& out) {
    out = TurnId{read_as<std::int64_t>(field)};
}

void read(Field field, OfferId& out) {
    out = OfferId{read_as<std::int64_t>(field)};
}

void read(Field field, int& out) {
    out = static_cast<int>(read_integer(field, 0, std::numeric_limits<int>::max()));
}

void read(Field field, double& out) {
    if (!field.value->is_number()) field.must_be("a number");
    out = field.value->get<double>();
}

void read(Field field, Seat& out) {
    out = read_integer(field, 0, 1) == 0 ? Seat::first : Seat::second;
}

void read(Field field, Settings& out) {
    const Fields fields(field);
    read(fields.at("rule"), out.rule);
    out.size = static_cast<int>(read_integer(fields.at("size"), min_board_size, max_board_size));
    read(fields.at("opening"), out.opening);
    read(fields.at("clock"), out.clock);
    read(fields.at("undo"), out.undo);
    read(fields.at("fouls"), out.fouls);
    read(fields.at("public"), out.is_public);
}

void read(Field field, TimeControl& out) {
    const Fields fields(field);
    const auto read_time = [](Field time, Duration least) {
        return Duration(read_integer(time, least.count(), TimeControl::longest.count()));
    };
    const auto increment = fields.find("increment_ms");
    const auto per_turn = fields.find("move_ms");
    out.initial = read_time(fields.at("initial_ms"), TimeControl::shortest);
    if (increment) out.increment = read_time(*increment, Duration::zero());
    if (per_turn && !per_turn->value->is_null()) out.per_turn = read_time(*per_turn, TimeControl::shortest);
}

void read(Field field, ClockFace& out) {
    const Fields fields(field);
    read(fields.at("ms"), out.left);
    read(fields.at("running"), out.running);
    out.left_of_turn = fields.optional<Duration>("turn_ms");
}

void read(Field field, Duration& out) {
    out = Duration(read_integer(field, 0, Limits::max()));
}

void read(Field field, WallTime& out) {
    out = WallTime(read_as<Duration>(field));
}

void read(Field field, ResultState& out) {
    const Fields fields(field);
    read(fields.at("winner"), out.winner);
    read(fields.at("reason"), out.reason);
    if (const auto line = fields.find("line")) read(*line, out.line);
    out.cause = fields.optional<Open<Cause>>("cause");
}

Fields::Fields(Field object) : object_(object.value) {
    if (!object_->is_object()) object.must_be("an object");
}

std::optional<Field> Fields::find(std::string_view key) const {
    const auto found = object_->find(key);
    if (found == object_->end()) return std::nullopt;
    return Field{&*found, found.key()};
}

Field Fields::at(std::string_view key) const {
    const auto field = find(key);
    if (!field) throw Fault(std::string(key).append(" is missing"));
    return *field;
}

std::optional<Deed> read_deed(std::string_view type, const Fields& fields) {
    if (type == "move") return action::Move{fields.required<Point>("at")};
    if (type == "pass") return action::Pass{};
    if (type == "choose") return action::Choose{from_name<Option>(fields.required<std::string>("option"))};
    if (type == "declare") return action::Declare{fields.required<std::int64_t>("count")};
    if (type == "propose") return action::Propose{fields.required<std::vector<Point>>("points")};
    return std::nullopt;
}

}  // namespace gomoku::proto::json
