#include "server/store/postgres/bindings.hpp"

#include <algorithm>

#include "proto/text.hpp"

namespace gomoku::server {
namespace {

// The numbers that pg_type has for ever.
constexpr unsigned bytea_type = 17;
constexpr unsigned int8_type = 20;
constexpr unsigned text_type = 25;

constexpr int binary_format = 1;

bool is_ascii_but_not_nul(char byte) {
    return static_cast<signed char>(byte) > 0;
}

bool fits_postgres(std::string_view text) {
    return std::ranges::all_of(text, is_ascii_but_not_nul) ||
           (text.find('\0') == std::string_view::npos && proto::is_utf8(text));
}

std::string made_to_fit(std::string_view text) {
    const bool is_utf8 = proto::is_utf8(text);
    std::string fitting;
    for (const char byte : text) {
        if (is_utf8 ? byte != '\0' : is_ascii_but_not_nul(byte)) {
            fitting += byte;
        } else {
            fitting += "\uFFFD";
        }
    }
    return fitting;
}

}  // namespace

Bindings::Bindings(Parameters parameters) {
    for (const Parameter& parameter : parameters) std::visit([this](const auto& value) { bind(value); }, parameter);
}

void Bindings::bind(std::optional<std::int64_t> number) {
    auto& bytes = numbers_.at(count_);
    auto bits = static_cast<std::uint64_t>(number.value_or(0));
    for (std::size_t index = bytes.size(); index > 0; --index, bits >>= 8U) bytes[index - 1] = static_cast<char>(bits);
    append(int8_type, number ? std::optional(std::string_view(bytes.data(), bytes.size())) : std::nullopt);
}

void Bindings::bind(std::optional<std::string_view> text) {
    if (text && !fits_postgres(*text)) text = mended_texts_.emplace_front(made_to_fit(*text));
    append(text_type, text);
}

void Bindings::bind(std::optional<Bytes> bytes) {
    std::optional<std::string_view> view;
    if (bytes) view.emplace(reinterpret_cast<const char*>(bytes->data()), bytes->size());
    append(bytea_type, view);
}

void Bindings::append(unsigned type, std::optional<std::string_view> bytes) {
    types_.at(count_) = type;
    formats_[count_] = binary_format;
    if (bytes) {
        values_[count_] = bytes->empty() ? "" : bytes->data();  // A null pointer would mean NULL.
        lengths_[count_] = static_cast<int>(bytes->size());
    }
    ++count_;
}

}  // namespace gomoku::server
