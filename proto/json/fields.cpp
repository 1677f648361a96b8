#include "proto/json/fields.hpp"

#include <limits>

#include "common/computer/levels.hpp"
#include "proto/text.hpp"

namespace gomoku::proto::json {
namespace {

std::optional<std::int64_t> as_integer(const Value& value) {
    if (!value.is_number_integer()) return std::nullopt;
    if (value.is_number_unsigned() && value.get<std::uint64_t>() > std::numeric_limits<std::int64_t>::max())
        return std::nullopt;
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

std::string quoted_if_plain(std::string_view word) {
    return parse_name(word) == word ? std::string(" \"").append(word).append("\"") : "";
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
    out = read_as<std::string_view>(field);
}

void read(Field field, std::string_view& out) {
    if (!field.value->is_string()) field.must_be("text");
    out = field.value->get_ref<const std::string&>();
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
    read(field, out, must_be::Between{0, std::numeric_limits<int>::max()});
}

void read(Field field, std::size_t& out) {
    out = read_as<int>(field);
}

void read(Field field, double& out) {
    if (!field.value->is_number()) field.must_be("a number");
    out = field.value->get<double>();
}

void read(Field field, Seat& out) {
    out = read_as<int>(field, must_be::Between{0, 1}) == 0 ? Seat::first : Seat::second;
}

void read(Field field, Duration& out) {
    read(field, out, must_be::not_negative);
}

void read(Field field, WallTime& out) {
    out = WallTime(read_as<Duration>(field));
}

void read(Field field, std::optional<Option>& out) {
    out = from_name<Option>(read_as<std::string>(field));
}

void read(Field field, Permissions& out) {
    out = {};
    for (const auto& permission : read_as<std::vector<Open<Permission>>>(field)) {
        if (const auto known = permission.known()) out.set(*known, true);
    }
}

void read(Field field, std::map<Point, Open<Foul>>& out) {
    if (!field.value->is_object()) field.must_be("an object");
    out.clear();
    for (const auto& item : field.value->items()) {
        const Value point = item.key();
        read(Field{&item.value(), field.key}, out[read_as<Point>({&point, field.key})]);
    }
}

void read(Field field, std::int64_t& out, must_be::Between limit) {
    const auto number = as_integer(*field.value);
    if (!number || *number < limit.min || *number > limit.max) {
        field.must_be("an integer from " + std::to_string(limit.min) + " to " + std::to_string(limit.max));
    }
    out = *number;
}

void read(Field field, int& out, must_be::Between limit) {
    out = static_cast<int>(read_as<std::int64_t>(field, limit));
}

void read(Field field, Duration& out, must_be::Between limit) {
    out = Duration(read_as<std::int64_t>(field, limit));
}

void read(Field field, int& out, must_be::Level /*limit*/) {
    read_as<std::int64_t>(field);  // What is no integer at all is refused as that.
    read(field, out, must_be::Between{computer::min_level, computer::max_level});
}

void read(Field field, std::string& out, must_be::Bytes limit) {
    read(field, out);
    if (out.empty() || out.size() > limit.max_size) field.must_be("1 to " + std::to_string(limit.max_size) + " bytes");
}

void read(Field field, std::string& out, must_be::Line limit) {
    auto line = parse_line(read_as<std::string>(field), limit.max_length);
    if (!line) {
        field.must_be("1 to " + std::to_string(limit.max_length) +
                      " characters, with no control or direction-override characters");
    }
    out = std::move(*line);
}

void read(Field field, std::optional<std::string>& out, must_be::Line limit) {
    out = read_as<std::string>(field, limit);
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

}  // namespace gomoku::proto::json
