#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// URLs as people type them and browsers send them: with any bytes unescaped, and with % signs that start no escape.

namespace gomoku::proto {

inline constexpr std::uint16_t http_port = 80;
inline constexpr std::uint16_t https_port = 443;

/// Its texts are as they were written, with no escape added or undone.
struct Url {
    bool secure = false;
    std::string host;  ///< An IPv6 address has no brackets here.
    std::uint16_t port = 0;
    std::string path;
    std::string query;

    /// The host, and the port unless it is the scheme's own.
    std::string authority() const;

    /// The authority, after http:// or https://.
    std::string origin() const;
};

/// Reads an http, https, ws or wss URL that has a host and no user. Without a port, it gets `default_port`, or else
/// the scheme's own.
std::optional<Url> parse_url(std::string_view text, std::optional<std::uint16_t> default_port = std::nullopt);

/// The key's first value that is not empty, decoded. A plus sign stays one.
std::optional<std::string> query_parameter(std::string_view query, std::string_view key);

/// Undoes the escapes of a part of a path.
std::string percent_decoded(std::string_view text);

/// Escapes all but ASCII letters and digits.
std::string percent_encoded(std::string_view text);

}  // namespace gomoku::proto
