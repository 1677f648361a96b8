#pragma once

#include <array>
#include <forward_list>
#include <string>

#include "server/store/driver.hpp"

namespace gomoku::server {

/// A statement's parameters in PostgreSQL's binary form, as libpq takes them. They must outlive it.
class Bindings {
public:
    static constexpr std::size_t most = 128;

    explicit Bindings(Parameters parameters);
    Bindings(const Bindings&) = delete;
    Bindings& operator=(const Bindings&) = delete;

    int count() const { return static_cast<int>(count_); }
    const unsigned* types() const { return types_.data(); }
    const char* const* values() const { return values_.data(); }
    const int* lengths() const { return lengths_.data(); }
    const int* formats() const { return formats_.data(); }

private:
    void bind(std::optional<std::int64_t> number);
    void bind(std::optional<std::string_view> text);
    void bind(std::optional<Bytes> bytes);
    void append(unsigned type, std::optional<std::string_view> bytes);

    std::size_t count_ = 0;
    std::array<unsigned, most> types_{};
    std::array<const char*, most> values_{};
    std::array<int, most> lengths_{};
    std::array<int, most> formats_{};
    std::array<std::array<char, sizeof(std::int64_t)>, most> numbers_{};
    std::forward_list<std::string> mended_texts_;
};

}  // namespace gomoku::server
