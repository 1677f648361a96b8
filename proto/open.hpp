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
    Open(const Open& other)
        : value_(other.value_), unknown_word_(other.unknown_word_ ? keep(*other.unknown_word_) : nullptr) {}
    Open(Open&&) noexcept = default;
    Open& operator=(const Open& other) {
        *this = Open(other);
        return *this;
    }
    Open& operator=(Open&&) noexcept = default;
    ~Open() = default;

    static Open from_word(std::string_view word) {
        if (const auto value = from_name<Enum>(word)) return *value;
        Open open;
        open.unknown_word_ = keep(word);
        return open;
    }

    std::optional<Enum> known() const { return unknown_word_ ? std::nullopt : std::optional(value_); }
    std::string_view word() const { return unknown_word_ ? std::string_view(*unknown_word_) : name_of(value_); }

    bool operator==(const Open& other) const {
        return unknown_word_ || other.unknown_word_ ? word() == other.word() : value_ == other.value_;
    }

private:
    static std::unique_ptr<const std::string> keep(std::string_view word) {
        return std::make_unique<const std::string>(word);
    }

    Enum value_;
    std::unique_ptr<const std::string> unknown_word_;  // Apart, since a server has none and keeps many of these.
};

}  // namespace gomoku::proto
