#pragma once

#include <memory>
#include <string>

#include "common/names.hpp"

namespace gomoku::proto {

/// An enum to which a later server may add values. A client keeps the word for one that it does not know, so that
/// it can show it as plain text.
template <Named Enum>
class Open {
public:
    Open(Enum value = {}) : value_(value) {}  // Implicit, since every known value is an open one.

    static Open from_word(std::string_view word) {
        if (const auto value = from_name<Enum>(word)) return *value;
        Open open;
        open.unknown_word_ = std::make_shared<const std::string>(word);
        return open;
    }

    std::optional<Enum> known() const { return unknown_word_ ? std::nullopt : std::optional(value_); }
    std::string_view word() const { return unknown_word_ ? std::string_view(*unknown_word_) : name_of(value_); }

    bool operator==(const Open& other) const {
        return unknown_word_ || other.unknown_word_ ? word() == other.word() : value_ == other.value_;
    }

private:
    Enum value_;
    std::shared_ptr<const std::string> unknown_word_;  // Apart, since a server has none and keeps many of these.
};

}  // namespace gomoku::proto
