#pragma once

#include "proto/json/forms.hpp"
#include "proto/room_state.hpp"

// Each `write` appends a value's JSON to a text. Building a tree first takes several times as long.

namespace gomoku::proto::json {

/// JSON that is written already.
struct Encoded {
    std::string text;
};

/// Precondition: it needs no escaping, as holds for keys and the words of enums.
void write_word(std::string& out, std::string_view word);
void write_integer(std::string& out, std::int64_t number);

void write(std::string& out, const Encoded& value);
void write(std::string& out, const std::string& text);  ///< Bytes that are not UTF-8 are replaced.
void write(std::string& out, double score);             ///< A whole one is 1, not 1.0.
void write(std::string& out, Duration time);
void write(std::string& out, WallTime time);
void write(std::string& out, Point point);
void write(std::string& out, const Move& move);
void write(std::string& out, const std::optional<Option>& option);
void write(std::string& out, Permissions permissions);
void write(std::string& out, const std::map<Point, Open<Foul>>& forbidden);

template <typename T>
void write(std::string& out, const std::optional<T>& value);
template <typename T>
void write(std::string& out, const std::vector<T>& values);
template <typename T>
void write(std::string& out, const PerSeat<T>& values);
template <Named Enum, typename T>
void write(std::string& out, const std::map<Enum, T>& values);
template <HasFields T>
void write(std::string& out, const T& value);

template <std::integral T>
void write(std::string& out, T value) {
    if constexpr (std::same_as<T, bool>) {
        out += value ? "true" : "false";
    } else if constexpr (std::is_signed_v<T>) {
        write_integer(out, value);
    } else {
        out += std::to_string(value);
    }
}

/// Seats and ids have no names, and are numbers.
template <typename Enum>
    requires std::is_enum_v<Enum>
void write(std::string& out, Enum value) {
    if constexpr (Named<Enum>) {
        write_word(out, name_of(value));
    } else {
        write_integer(out, static_cast<std::int64_t>(value));
    }
}

template <typename Enum>
void write(std::string& out, const Open<Enum>& value) {
    if (value.known()) {
        write_word(out, value.word());
    } else {
        write(out, std::string(value.word()));
    }
}

/// The wire (see wire_form.hpp) that writes the members of a JSON object, in the order of the list.
class Writer {
public:
    /// Appends an object, whose members `list(writer)` names.
    static void write_object(std::string& out, auto list) {
        Writer writer(out);
        out += '{';
        list(writer);
        out += '}';
    }

    void required(std::string_view key, const auto& member, auto... /*limit*/) {
        if (!is_repeated(key)) write(begin_member(key), member);
    }

    void defaulted(std::string_view key, const auto& member, auto... /*limit*/) { required(key, member); }

    template <typename T>
    void optional(std::string_view key, const T& member, auto... /*limit*/) {
        if (member != T{}) required(key, member);
    }

    template <typename T>
    void optional(std::string_view key, const std::optional<T>& member, auto... /*limit*/) {
        if (member) required(key, *member);
    }

    void changed(std::string_view key, const auto& member) { optional(key, member); }
    void object(std::string_view key, auto list) { write_object(begin_member(key), list); }
    void typed(const auto& member, const char* /*fault*/) { write_with_type(member); }
    void settings(std::string_view key, const Settings& member, const std::optional<std::string>& password);

    void merged(const auto& member) {
        has_merged_ = true;
        list_fields(*this, member);
    }

    /// Checks are for whoever reads.
    static void check(const auto&... /*unused*/) {}

    template <typename T>
    void write_with_type(const T& value) {
        write_word(begin_member("type"), Tag<T>::of(value));
        list_fields(*this, value);
    }

private:
    explicit Writer(std::string& out) : out_(out) {}

    /// A list may name a key of a merged struct again, to require it of whoever reads.
    bool is_repeated(std::string_view key);

    /// Writes the key, and gives the text to which its value goes.
    std::string& begin_member(std::string_view key);

    std::string& out_;
    bool has_merged_ = false;
    std::vector<std::string_view> keys_since_merging_;
};

template <typename T>
void write(std::string& out, const std::optional<T>& value) {
    if (value) {
        write(out, *value);
    } else {
        out += "null";
    }
}

template <typename T>
void write(std::string& out, const std::vector<T>& values) {
    out += '[';
    for (const T& value : values) {
        if (out.back() != '[') out += ',';
        write(out, value);
    }
    out += ']';
}

template <typename T>
void write(std::string& out, const PerSeat<T>& values) {
    write(out += '[', values.first);
    write(out += ',', values.second);
    out += ']';
}

template <Named Enum, typename T>
void write(std::string& out, const std::map<Enum, T>& values) {
    Writer::write_object(out, [&](Writer& writer) {
        for (const auto& [key, value] : values) writer.required(name_of(key), value);
    });
}

template <HasFields T>
void write(std::string& out, const T& value) {
    Writer::write_object(out, [&](Writer& writer) { list_fields(writer, value); });
}

std::string encode(const auto& value) {
    std::string out;
    write(out, value);
    return out;
}

/// An object, whose members `list(writer)` names.
std::string encode_object(auto list) {
    constexpr std::size_t usual_bytes = 200;  // Enough for a move with a clock.
    std::string out;
    out.reserve(usual_bytes);
    Writer::write_object(out, list);
    return out;
}

std::string encode_with_type(const auto& value) {
    return encode_object([&](Writer& writer) { writer.write_with_type(value); });
}

}  // namespace gomoku::proto::json
