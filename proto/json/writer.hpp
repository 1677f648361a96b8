#pragma once

#include <nlohmann/json.hpp>

#include "proto/json/forms.hpp"
#include "proto/room_state.hpp"

namespace gomoku::proto::json {

/// Keeps keys in the order of writing, so that `type` leads and traffic is easy to read.
using Output = nlohmann::ordered_json;

std::string dump(const Output& value);

Output write(const std::string& text);
Output write(double score);  ///< A whole one is 1, not 1.0.
Output write(Duration time);
Output write(WallTime time);
Output write(Point point);
Output write(const Move& move);
Output write(const std::optional<Option>& option);
Output write(Permissions permissions);
Output write(const std::map<Point, Open<Foul>>& forbidden);

template <typename T>
Output write(const std::optional<T>& value);
template <typename T>
Output write(const std::vector<T>& values);
template <typename T>
Output write(const PerSeat<T>& values);
template <Named Enum, typename T>
Output write(const std::map<Enum, T>& values);
template <HasFields T>
Output write(const T& value);

Output write(std::integral auto number) {
    return number;
}

/// Seats and ids have no names, and are numbers.
template <typename Enum>
    requires std::is_enum_v<Enum>
Output write(Enum value) {
    if constexpr (Named<Enum>) {
        return name_of(value);
    } else {
        return static_cast<std::int64_t>(value);
    }
}

template <typename Enum>
Output write(const Open<Enum>& value) {
    return value.word();
}

/// The wire (see wire_form.hpp) that makes a JSON object of a struct.
class Writer {
public:
    void required(std::string_view key, const auto& member, auto... /*limit*/) { add(key, write(member)); }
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

    void object(std::string_view key, auto list) {
        Writer inner;
        list(inner);
        add(key, std::move(inner).result());
    }

    void merged(const auto& member) { list_fields(*this, member); }

    void typed(const auto& member, const char* /*fault*/) { write_with_type(member); }

    void settings(std::string_view key, const Settings& member, const std::optional<std::string>& password) {
        object(key, [&](Writer& inner) {
            inner.merged(member);
            // An older server would refuse these keys.
            if (!member.rated) inner.object_.erase("rated");
            if (member.spectator_delay == Duration::zero()) inner.object_.erase("spectator_delay_ms");
            inner.optional("password", password);
        });
    }

    /// Checks are for whoever reads.
    static void check(const auto&... /*unused*/) {}

    template <typename Variant>
    void write_with_type(const Variant& value) {
        add("type", Tag<Variant>::of(value));
        merged(value);
    }

    Output result() && { return std::move(object_); }

private:
    void add(std::string_view key, Output value);

    Output object_ = Output::object();
};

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

template <Named Enum, typename T>
Output write(const std::map<Enum, T>& values) {
    Output object = Output::object();
    for (const auto& [key, value] : values) object[std::string(name_of(key))] = write(value);
    return object;
}

template <HasFields T>
Output write(const T& value) {
    Writer writer;
    writer.merged(value);
    return std::move(writer).result();
}

}  // namespace gomoku::proto::json
