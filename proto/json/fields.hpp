#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "proto/error.hpp"
#include "proto/room_state.hpp"

// Strict reading of JSON values. nlohmann's own get<>() would take 7.9, true and 4294967303 for integers.
//
// Assign what is read to an object that exists already. If a read throws inside a braced initialiser, g++ 12 destroys
// defaulted members that it never constructed.

namespace gomoku::proto::json {

using Value = nlohmann::json;

/// Thrown inside the codec, and never out of it.
class Fault : public std::runtime_error {
public:
    explicit Fault(const std::string& cause, ErrorCode code = ErrorCode::bad_request)
        : runtime_error(cause), code_(code) {}

    /// What a request with this fault is refused as.
    ErrorCode code() const { return code_; }

private:
    ErrorCode code_;
};

/// A value with the key under which it stood, so that a fault can name it.
struct Field {
    const Value* value;
    std::string_view key;

    [[noreturn]] void must_be(std::string_view expectation) const;
};

/// Throws a Fault unless the text is exactly one JSON object.
Value parse_object(std::string_view text);

/// For a fault's message: a space and the word in quotes, or nothing unless the word is short and plain.
std::string quoted_if_plain(std::string_view word);

// Each overload of read() fills its second argument, or throws a Fault. reader.hpp has the one for structs.
void read(Field field, bool& out);
void read(Field field, std::int64_t& out);
void read(Field field, std::string& out);
void read(Field field, std::string_view& out);  ///< Into the JSON value.
void read(Field field, Point& out);
void read(Field field, Move& out);
void read(Field field, TurnId& out);
void read(Field field, OfferId& out);
void read(Field field, int& out);          ///< A count: not negative.
void read(Field field, std::size_t& out);  ///< Likewise.
void read(Field field, double& out);
void read(Field field, Seat& out);
void read(Field field, Duration& out);
void read(Field field, WallTime& out);
void read(Field field, std::optional<Option>& out);  ///< Any word: it is for the match to refuse one that names none.
void read(Field field, Permissions& out);            ///< Skips the words that this version does not know.
void read(Field field, std::map<Point, Open<Foul>>& out);

void read(Field field, std::int64_t& out, must_be::Between limit);
void read(Field field, int& out, must_be::Between limit);
void read(Field field, Duration& out, must_be::Between limit);
void read(Field field, int& out, must_be::Level limit);
void read(Field field, std::string& out, must_be::Bytes limit);
void read(Field field, std::string& out, must_be::Line limit);
void read(Field field, std::optional<std::string>& out, must_be::Line limit);  ///< Null is no line.

template <Named Enum>
void read(Field field, Enum& out) {
    const auto* word = field.value->get_ptr<const std::string*>();
    if (const auto value = word ? from_name<Enum>(*word) : std::nullopt) {
        out = *value;
        return;
    }
    field.must_be("one of: " + list_names<Enum>());
}

template <typename T>
T read_as(Field field, auto... limit) {
    T out{};
    read(field, out, limit...);
    return out;
}

template <typename T>
void read(Field field, std::optional<T>& out, auto... limit) {
    out.reset();
    if (!field.value->is_null()) out.emplace(read_as<T>(field, limit...));
}

template <typename T>
void read(Field field, std::vector<T>& out, auto... limit) {
    if (!field.value->is_array()) field.must_be("a list");
    out.clear();
    for (const Value& item : *field.value) read(Field{&item, field.key}, out.emplace_back(), limit...);
}

template <typename Enum>
void read(Field field, Open<Enum>& out) {
    out = Open<Enum>::from_word(read_as<std::string>(field));
}

template <typename T>
void read(Field field, PerSeat<T>& out) {
    if (!field.value->is_array()) field.must_be("a list");
    if (field.value->size() != 2) field.must_be("a list of two");
    read(Field{&field.value->front(), field.key}, out.first);
    read(Field{&field.value->back(), field.key}, out.second);
}

/// Skips the keys that this version does not know.
template <Named Enum, typename T>
void read(Field field, std::map<Enum, T>& out) {
    if (!field.value->is_object()) field.must_be("an object");
    out.clear();
    for (const auto& item : field.value->items()) {
        if (const auto key = from_name<Enum>(item.key())) read(Field{&item.value(), field.key}, out[*key]);
    }
}

/// The fields of a JSON object, which must outlive this view.
class Fields {
public:
    explicit Fields(Field object);

    std::optional<Field> find(std::string_view key) const;
    Field at(std::string_view key) const;

    template <typename T>
    T required(std::string_view key) const {
        return read_as<T>(at(key));
    }

    /// Nothing if the field is absent or null.
    template <typename T>
    std::optional<T> optional(std::string_view key) const {
        const auto field = find(key);
        return field ? read_as<std::optional<T>>(*field) : std::nullopt;
    }

private:
    const Value* object_;
};

}  // namespace gomoku::proto::json
