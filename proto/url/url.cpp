#include "proto/url/url.hpp"

#include <boost/url/encode.hpp>
#include <boost/url/grammar/alnum_chars.hpp>
#include <boost/url/grammar/hexdig_chars.hpp>
#include <boost/url/grammar/lut_chars.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/parse_query.hpp>

#include "common/numbers.hpp"

namespace gomoku::proto {
namespace {

namespace urls = boost::urls;

/// Boost.URL keeps strictly to RFC 3986, so it is given a text with all but the delimiters escaped. Decoding a part
/// then gives it back as it was written. That includes dots, as 1.81 cuts a name like 10.0.0.1.example short.
std::string masked(std::string_view text) {
    static constexpr auto kept = urls::grammar::lut_chars(urls::grammar::alnum_chars) + ":/?@&=";
    return urls::encode(text, kept);
}

/// Also masks the colons of a host in brackets, as 1.81 refuses the zone in [fe80::1%eth0].
std::string masked_url(std::string_view text) {
    const std::size_t open = text.find("://[");
    const std::size_t close = text.find(']', open);
    if (open != text.find(':') || close == std::string_view::npos) return masked(text);
    const std::size_t host = text.find('[', open);
    return masked(text.substr(0, host)) + percent_encoded(text.substr(host, close - host)) + masked(text.substr(close));
}

/// Masks all but the escapes that are whole.
std::string masked_query(std::string_view query) {
    constexpr auto is_hex = urls::grammar::hexdig_chars;
    std::string text;
    for (; !query.empty(); query.remove_prefix(1)) {
        const bool is_escape = query.size() >= 3 && query[0] == '%' && is_hex(query[1]) && is_hex(query[2]);
        text += is_escape ? "%" : masked(query.substr(0, 1));
    }
    return text;
}

std::optional<std::string> without_brackets(const std::string& host) {
    if (host.find_first_of("[]") == std::string::npos) return host;
    if (!host.starts_with('[') || !host.ends_with(']')) return std::nullopt;
    std::string inside = host.substr(1, host.size() - 2);
    const std::string address = inside.substr(0, inside.find('%'));
    if (!urls::parse_ipv6_address(address) && !urls::parse_ipv4_address(address)) return std::nullopt;
    return inside;
}

std::uint16_t own_port(bool secure) {
    return secure ? https_port : http_port;
}

}  // namespace

std::string Url::authority() const {
    const std::string name = host.find(':') == std::string::npos ? host : '[' + host + ']';
    return port == own_port(secure) ? name : name + ':' + std::to_string(port);
}

std::string Url::origin() const {
    return (secure ? "https://" : "http://") + authority();
}

std::optional<Url> parse_url(std::string_view text, std::optional<std::uint16_t> default_port) {
    const std::string strict = masked_url(text.substr(0, text.find('#')));
    const auto url = urls::parse_uri(strict);
    if (!url || url->has_userinfo()) return std::nullopt;
    if (!url->encoded_path().empty() && !url->is_path_absolute()) return std::nullopt;  // 1.81 lets "host:8o" pass.

    const urls::scheme scheme = url->scheme_id();
    const bool secure = scheme == urls::scheme::https || scheme == urls::scheme::wss;
    if (!secure && scheme != urls::scheme::http && scheme != urls::scheme::ws) return std::nullopt;

    const auto host = without_brackets(url->host());
    // Not port_number(), which in 1.81 takes 99999 for 34463.
    const auto port =
        url->has_port() ? parse_number<std::uint16_t>(url->port()) : default_port.value_or(own_port(secure));
    if (!host || host->empty() || !port) return std::nullopt;
    return Url{.secure = secure, .host = *host, .port = *port, .path = url->path(), .query = url->query()};
}

std::optional<std::string> query_parameter(std::string_view query, std::string_view key) {
    const std::string strict = masked_query(query);
    const urls::params_encoded_view parameters = urls::parse_query(strict).value();
    for (const auto& parameter : parameters) {
        if (parameter.key.decode() == key && !parameter.value.empty()) return parameter.value.decode();
    }
    return std::nullopt;
}

std::string percent_decoded(std::string_view text) {
    const std::string strict = masked_query(text);
    return urls::pct_string_view(strict).decode();
}

std::string percent_encoded(std::string_view text) {
    return urls::encode(text, urls::grammar::alnum_chars);
}

}  // namespace gomoku::proto
