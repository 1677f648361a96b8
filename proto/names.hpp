#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace gomoku::proto {

template <typename Enum>
struct Name {
    Enum value;
    std::string_view text;
};

/// The words on the wire for an enum's values. Specialised, as an array of Name, for each enum that travels.
template <typename Enum>
inline constexpr std::array<Name<Enum>, 0> names{};

template <typename Enum>
concept Named = !names<Enum>.empty();

template <Named Enum>
constexpr std::string_view name_of(Enum value) {
    return std::ranges::find(names<Enum>, value, &Name<Enum>::value)->text;
}

template <Named Enum>
constexpr std::optional<Enum> from_name(std::string_view text) {
    const auto found = std::ranges::find(names<Enum>, text, &Name<Enum>::text);
    return found == names<Enum>.end() ? std::nullopt : std::optional(found->value);
}

/// An enum to which a later server may add values. A client keeps the word for one that it does not know, so that
/// it can show it as plain text.
template <Named Enum>
class Open {
public:
    Open(Enum value = {}) : value_(value) {}  // Implicit, since every known value is an open one.

    static Open from_word(std::string_view word) {
        Open open;
        if (const auto value = from_name<Enum>(word)) {
            open.value_ = *value;
        } else {
            open.value_ = std::string(word);
        }
        return open;
    }

    std::optional<Enum> known() const {
        const auto* value = std::get_if<Enum>(&value_);
        return value ? std::optional(*value) : std::nullopt;
    }

    std::string_view word() const {
        const auto* value = std::get_if<Enum>(&value_);
        return value ? name_of(*value) : std::string_view(std::get<std::string>(value_));
    }

    bool operator==(const Open&) const = default;

private:
    std::variant<Enum, std::string> value_;
};

}  // namespace gomoku::proto
