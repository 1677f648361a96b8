#include "server/app/settings.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <stdexcept>

#include "common/numbers.hpp"
#include "proto/text.hpp"
#include "proto/url/url.hpp"
#include "server/app/durations.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t max_count = 1'000'000'000;
constexpr std::size_t max_threads = 256;
constexpr std::size_t max_kept_backups = 10'000;
constexpr std::size_t max_url_length = 512;
constexpr std::size_t max_access_code_bytes = 128;

template <typename T>
T require(std::optional<T> value, const std::string& text, const std::string& expectation) {
    if (!value) throw std::invalid_argument(text + " is not " + expectation);
    return *value;
}

/// For what players must type or be sent. A path may be in any encoding.
void require_utf8(const std::string& text) {
    if (!proto::is_utf8(text)) throw std::invalid_argument("it is not UTF-8");
}

std::string parse_url(std::string url) {
    require_utf8(url);
    const bool is_page = url.starts_with("http") && url.find_first_of("?# \t\n\v\f\r") == std::string::npos;
    if (url.size() > max_url_length || !is_page || !proto::parse_url(url)) {
        throw std::invalid_argument(url + " is not like http://192.168.1.20:8080 or https://host/path");
    }
    while (url.ends_with('/')) url.pop_back();
    return url;
}

/// A program's path, or words of which those with spaces are in double quotes.
std::vector<std::string> parse_command(const std::string& text) {
    if (std::error_code ignored; std::filesystem::is_regular_file(text, ignored))
        return {std::filesystem::absolute(text)};
    std::vector<std::string> words;
    std::istringstream line(text);
    for (std::string word; line >> std::quoted(word);) words.push_back(word);
    if (words.empty()) throw std::invalid_argument("it names no program");
    // The server changes its current folder. A bare name is looked for on the PATH.
    if (words.front().find('/') != std::string::npos) words.front() = std::filesystem::absolute(words.front());
    return words;
}

Setting choice(const char* name, const char* help, std::string& value, const std::vector<std::string>& choices) {
    std::string list;
    for (const std::string& each : choices) list += (list.empty() ? "" : ", ") + each;
    const auto set = [&value, choices, list](const std::string& text) {
        if (std::ranges::find(choices, text) == choices.end())
            throw std::invalid_argument(text + " is not one of: " + list);
        value = text;
    };
    return {.name = name, .value_name = "WORD", .help = help + (": " + list) + " (default: " + value + ')', .set = set};
}

Setting subnets(const char* name, const char* help, std::vector<Subnet>& list) {
    const auto add = [&list](const std::string& text) {
        list.push_back(require(parse_subnet(text), text, "an address, or a range such as 10.0.0.0/8"));
    };
    return {.name = name, .value_name = "LIST", .help = help, .set = add};
}

Setting limit(const char* name, const std::string& help, std::size_t& value, std::size_t least = 1,
              std::size_t most = max_count) {
    const auto set = [&value, least, most](const std::string& text) {
        auto count = parse_number<std::size_t>(text);
        if (count && (*count < least || *count > most)) count.reset();
        value = require(count, text, "from " + std::to_string(least) + " to " + std::to_string(most));
    };
    return {name, "N", help + " (default: " + std::to_string(value) + ')', "Limits", set};
}

Setting limit(const char* name, const std::string& help, Duration& value) {
    const auto set = [&value](const std::string& text) { value = require(parse_duration(text), text, duration_form); };
    return {name, "TIME", help + " (default: " + format_duration(value) + ')', "Limits", set};
}

std::vector<Setting> limits_of(Limits& limits) {
    return {
        limit("max-message-bytes", "Size of a request", limits.message_bytes, 1024),
        limit("max-message-depth", "Nesting of a request", limits.message_depth, 3),
        limit("max-http-bytes", "Size of an HTTP request's headers, and of its body", limits.http_bytes, 1024),
        limit("max-queued-bytes", "Bytes waiting for a slow reader", limits.queued_bytes, 65536),
        limit("http-timeout", "Time for an HTTP request and its answer", limits.http_time),
        limit("hello-timeout", "Time to say hello", limits.hello_time),
        limit("idle-timeout", "Silence, with a ping halfway", limits.idle_time),
        limit("max-connections", "Connections in all", limits.connections),
        limit("max-rooms", "Rooms in all", limits.rooms),
        limit("max-tournaments", "Tournaments in use, beyond which no new one is made", limits.tournaments),
        limit("max-players", "Players who are connected or hold a seat", limits.players),
        limit("max-password-jobs", "Passwords waiting to be checked", limits.password_jobs),
        limit("max-waiting-requests", "Requests waiting behind a password or a QR code", limits.waiting_requests),
        limit("max-archive-queries", "Queries waiting for the archive", limits.archive_queries),
        limit("computer-threads", "Threads on which the computer thinks", limits.search_threads, 1, max_threads),
        limit("analysis-threads", "Threads for analysis, reviews and puzzles", limits.analysis_threads, 1, max_threads),
        limit("analysis-nodes", "Positions that an analysis looks at; a review, a thirtieth of that for each move",
              limits.analysis_nodes, 3'000, 100'000'000),
        limit("max-analysis-jobs", "Positions waiting to be analysed", limits.analysis_jobs),
        limit("max-waiting-reviews", "Games waiting to be reviewed", limits.waiting_reviews),
        limit("max-mined-puzzles", "Puzzles taken from this server's games", limits.mined_puzzles, 0),
        limit("finished-room-expiry", "Life of a finished room with nobody in it", limits.finished_room_life),
        limit("waiting-room-expiry", "Life of a waiting room with nobody in it", limits.waiting_room_life),
        limit("player-expiry", "Life of an absent player who never played", limits.unplayed_player_life),
        limit("max-seats", "Seats of one player", limits.seats_per_player),
        limit("requests-per-second", "Requests on one connection", limits.requests_per_second),
        limit("request-burst", "Requests at once on one connection", limits.request_burst),
        limit("max-connections-per-address",
              "WebSockets from one address; it may have three times as many HTTP sockets",
              limits.connections_per_address),
        limit("thread-percent-per-address", "Share of the game thread for one address's WebSockets, and for its HTTP",
              limits.thread_percent_per_address, 1, 100),
        limit("new-players-per-hour", "New players from one address", limits.new_players_per_hour),
        limit("new-accounts-per-hour", "New accounts from one address", limits.new_accounts_per_hour),
        limit("account-changes-per-hour", "Changes that one player makes to accounts", limits.account_changes_per_hour),
        limit("challenges-per-hour", "Challenges from one player", limits.challenges_per_hour),
        limit("new-tournaments-per-day", "Tournaments that one player makes", limits.new_tournaments_per_day),
        limit("pairings-per-hour", "Pairings and previews that one arbiter asks for", limits.pairings_per_hour),
        limit("rulings-per-hour", "Other acts of one arbiter", limits.rulings_per_hour),
        limit("reports-per-hour", "Reports from one player", limits.reports_per_hour),
        limit("new-rooms-per-hour", "New rooms from one address", limits.new_rooms_per_hour),
        limit("new-rooms-per-day", "New rooms from one address", limits.new_rooms_per_day),
        limit("new-games-per-hour", "Seats taken and rematches offered from one address", limits.new_games_per_hour),
        limit("failed-joins-per-hour", "Wrong codes and passwords from one address", limits.failed_joins_per_hour),
        limit("qr-codes-per-hour", "QR codes drawn for one address", limits.qr_codes_per_hour),
        limit("archive-queries-per-hour", "Queries of the archive from one address", limits.archive_queries_per_hour),
        limit("analyses-per-hour", "Analyses and steps of puzzles for one player", limits.analyses_per_hour),
        limit("analyses-per-address-per-hour", "The same for one address", limits.analyses_per_address_per_hour),
        limit("reviews-per-hour", "Reviews for one address", limits.reviews_per_hour),
        limit("uploads-per-hour", "Pieces of records and studies from one address", limits.uploads_per_hour),
        limit("study-changes-per-hour", "Changes that one account makes to studies", limits.study_changes_per_hour),
        limit("chat-lines-per-minute", "Lines of chat from one player", limits.chat_lines_per_minute),
        limit("spectator-lines-per-minute", "Lines of chat from all of a room's spectators",
              limits.spectator_lines_per_minute),
    };
}

}  // namespace

std::vector<Setting> settings_of(Options& options) {
    ServerConfig& server = options.server;
    std::vector<Setting> all;
    const auto add = [&all](const char* name, const char* value_name, const char* help, auto set) {
        all.push_back({.name = name, .value_name = value_name, .help = help, .set = set});
    };
    add("host", "HOST", "Address to listen on (default: every interface)",
        [&](const std::string& text) { server.host = text; });
    add("port", "PORT", "Port to listen on; 0 takes a free one (default: 8080)", [&](const std::string& text) {
        server.port = require(parse_number<std::uint16_t>(text), text, "from 0 to 65535");
    });
    add("data", "DIR", "Folder for all that is stored (default: ~/.local/share/gomoku)",
        [&](const std::string& text) { server.data = text; });
    add("public-url", "URL", "Where players reach this server; invites carry it", [&](const std::string& text) {
        server.hub.public_url = server.web.allowed_origins.emplace_back(parse_url(text));
    });
    add("access-code", "CODE", "Make the server private: only those with this code get in",
        [&](const std::string& text) {
            require_utf8(text);
            if (text.size() > max_access_code_bytes) throw std::invalid_argument("it takes 1 to 128 bytes");
            server.hub.access_code = text;
        });
    add("registration", "WORD", "Who may make an account: open, approval, closed (default: open)",
        [&](const std::string& text) {
            server.hub.registration =
                require(from_name<proto::Registration>(text), text, "one of: " + list_names<proto::Registration>());
        });
    add("backup-every", "TIME", "Make a backup this often, such as 1d (default: never)", [&](const std::string& text) {
        if (text != "never") server.backups.every = require(parse_duration(text), text, duration_form);
    });
    all.push_back(limit("backup-keep", "How many of those to keep", server.backups.keep, 1, max_kept_backups));
    all.back().group = "Settings";
    add("backup-dir", "DIR", "Where they go (default: backups, in the data folder)", [&](const std::string& text) {
        if (text.starts_with('~')) throw std::invalid_argument("only a shell expands the ~; give the whole path");
        server.backups.folder = std::filesystem::absolute(text);
    });
    add("keep-games", "TIME", "Delete finished games after this long, such as 365d (default: forever)",
        [&](const std::string& text) {
            if (text == "forever") return;
            server.hub.limits.game_life =
                require(parse_duration(text), text, "forever, or a time such as 365d, of at most 3650d");
        });
    add("analysis-engine", "COMMAND", "A Gomocup engine that chooses the best moves in analysis and reviews",
        [&](const std::string& text) { server.analysis_engine = parse_command(text); });
    add("allow-origin", "LIST", "Other sites whose pages may connect",
        [&](const std::string& text) { server.web.allowed_origins.push_back(parse_url(text)); });
    all.push_back(subnets("trusted-proxy", "Proxies whose X-Forwarded-For is believed", server.web.trusted_proxies));
    all.push_back(
        subnets("metrics-from", "Addresses beside loopback that may read /metrics", server.web.metrics_readers));
    all.push_back(choice("log-level", "Least that is logged", options.log_level, {"debug", "info", "warn", "error"}));
    all.push_back(choice("log-format", "Form of the log", options.log_format, {"text", "json"}));
    std::ranges::move(service_settings_of(server), std::back_inserter(all));
    std::ranges::move(limits_of(server.hub.limits), std::back_inserter(all));
    return all;
}

}  // namespace gomoku::server
