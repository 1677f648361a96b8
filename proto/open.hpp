#pragma once

#include <string>
#include <variant>

#include "common/names.hpp"

namespace gomoku::proto {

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
