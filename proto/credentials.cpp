#include "proto/credentials.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

#include "proto/common_passwords.hpp"
#include "proto/text.hpp"

namespace gomoku::proto {
namespace {

/// With compatibility mappings, and these further options. Nothing if the text is not UTF-8.
std::optional<std::string> mapped(std::string_view text, unsigned options) {
    if (text.empty()) return "";
    utf8proc_uint8_t* bytes = nullptr;
    // NOLINTBEGIN(*-reinterpret-cast, *EnumCastOutOfRange): the C library has its own bytes, and its options are flags.
    const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                                   static_cast<utf8proc_option_t>(options | UTF8PROC_COMPAT));
    // NOLINTEND(*-reinterpret-cast, *EnumCastOutOfRange)
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
    if (size < 0) return std::nullopt;
    return std::string(bytes, bytes + size);
}

Error weak(const char* cause, std::string message) {
    return {ErrorCode::weak_password, std::move(message), cause};
}

}  // namespace

std::string name_key(std::string_view name) {
    // The invisible go first, since one between two accents would keep those from being put in order.
    std::u32string visible = code_points(name);
    std::erase_if(visible, is_ignorable);
    // Twice, since a compatibility form can hide a capital, and the other way round.
    std::string plain = as_utf8(visible);
    for (int pass = 0; pass < 2; ++pass) plain = mapped(plain, UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD).value_or("");

    std::u32string key;
    for (const char32_t character : code_points(plain)) {
        if (!is_blank(character)) {
            key += character;
        } else if (!key.empty() && key.back() != U' ') {
            key += U' ';
        }
    }
    if (key.ends_with(U' ')) key.pop_back();
    return as_utf8(key);
}

std::string normalised_password(std::string_view password) {
    return mapped(password, UTF8PROC_COMPOSE | UTF8PROC_STABLE).value_or(std::string(password));
}

std::optional<Error> check_password(std::string_view password, std::string_view name) {
    const std::size_t length = code_points(normalised_password(password)).size();
    if (length < min_password_length) {
        return weak("short", "a password needs at least " + std::to_string(min_password_length) + " characters");
    }
    if (length > max_password_length) {
        return weak("long", "a password can have at most " + std::to_string(max_password_length) + " characters");
    }
    const auto without_spaces = [](std::string_view text) {
        std::string key = name_key(text);
        std::erase(key, ' ');
        return key;
    };
    const std::string key = without_spaces(password);
    if (!key.empty() && key == without_spaces(name)) return weak("name", "a password must differ from the name");
    if (is_common_password(key)) return weak("common", "this password is among the first that anyone would guess");
    return std::nullopt;
}

}  // namespace gomoku::proto
