#include "client/bot/options.hpp"

#include <algorithm>
#include <stdexcept>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "client/bot/text.hpp"
#include "client/files/encoding.hpp"
#include "common/numbers.hpp"
#include "proto/codec.hpp"
#include "proto/codes.hpp"
#include "proto/text.hpp"

namespace gomoku::bot {
namespace {

constexpr int max_games = 1'000'000;

std::optional<Duration> parse_time(std::string_view text, Duration shortest) {
    using namespace std::chrono_literals;
    constexpr std::array<std::pair<std::string_view, Duration>, 4> units{
        {{"ms", 1ms}, {"s", 1s}, {"m", 1min}, {"h", 1h}}};
    for (const auto& [suffix, unit] : units) {
        if (!text.ends_with(suffix)) continue;
        const auto count = parse_number<std::uint32_t>(text.substr(0, text.size() - suffix.size()));
        if (count && unit * *count >= shortest && unit * *count <= TimeControl::longest) return unit * *count;
    }
    return std::nullopt;
}

std::optional<std::string> parse_typed_name(std::string_view bytes) {
    const auto decoded = files::decode(bytes);
    return decoded ? proto::parse_name(decoded->text) : std::nullopt;
}

/// Defines flags, under one heading of --help.
class Flags {
public:
    Flags(CLI::App& app, std::string group) : app_(app), group_(std::move(group)) {}

    /// `parse` gives an optional, and `expected` says what it takes.
    CLI::Option* add(const std::string& flag, const char* value_name, const std::string& help, auto& value, auto parse,
                     const std::string& expected) {
        const CLI::callback_t take = [=, &value](const CLI::results_t& texts) {
            const auto parsed = parse(texts.front());
            if (!parsed) throw CLI::ValidationError(flag, excerpt(texts.front()) + " is not " + expected);
            const auto& valid = *parsed;
            value = valid;
            return true;
        };
        return app_.add_option(flag, take)->take_last()->description(help)->type_name(value_name)->group(group_);
    }

    CLI::Option* text(const char* flag, const char* value_name, const char* help, auto& value) {
        const auto parse = [](const std::string& text) { return text.empty() ? std::nullopt : std::optional(text); };
        return add(flag, value_name, help, value, parse, std::string("a ") + value_name);
    }

    CLI::Option* number(const char* flag, const char* help, auto& value, int least, int most) {
        const auto parse = [=](const std::string& text) {
            const auto number = parse_number<int>(text);
            return number >= least && number <= most ? number : std::nullopt;
        };
        return add(flag, "N", help, value, parse, "from " + std::to_string(least) + " to " + std::to_string(most));
    }

    CLI::Option* time(const char* flag, const char* help, auto& value, Duration shortest) {
        const auto parse = [=](const std::string& text) { return parse_time(text, shortest); };
        const std::string range = "from " + std::to_string(shortest.count()) + "ms to 24h";
        return add(flag, "TIME", help, value, parse, "a time such as 500ms, 30s or 5m, " + range);
    }

    template <Named Enum>
    void word(const char* flag, auto& value) {
        const std::string list = list_names<Enum>();
        add(flag, "WORD", list, value, from_name<Enum>, "one of: " + list);
    }

    CLI::Option* turn_on(const char* flag, const char* help, bool& value) {
        return app_.add_flag_callback(flag, [&value] { value = true; }, help)->group(group_);
    }

    void turn_off(const char* flag, const char* help, bool& value) {
        app_.add_flag_callback(flag, [&value] { value = false; }, help)->group(group_);
    }

private:
    CLI::App& app_;
    std::string group_;
};

constexpr const char* room_group = "The game that it hosts or seeks (the first word is the default)";

void define_connection(CLI::App& app, Options& options) {
    Flags flags(app, "Where to play");
    ServerUrl& url = options.server.url;
    // The flags that follow beat what an invite says, since CLI11 takes them in this order.
    flags
        .add("--server", "URL", "HOST:PORT, a ws, wss, http or https URL, or an invite", url, parse_server_url,
             "an address such as localhost:8080 or wss://example.org")
        ->required();
    flags.add("--room", "CODE", "Join this room, rather than host one", url.room, proto::parse_room_code,
              "a room's code");
    flags.turn_on("--seek", "Ask for quick matches, rather than host a room", options.seeks);
    flags.text("--access-code", "CODE", "A private server's code", url.access_code)->envname("GOMOKU_ACCESS_CODE");
    flags.text("--password", "TEXT", "The room's password", options.own_room.password)->envname("GOMOKU_ROOM_PASSWORD");
    flags.add("--name", "NAME", "Default: the engine's own, or its file's", options.name, parse_typed_name,
              "a name of 1 to 32 characters");
    flags.text("--token-file", "FILE", "Play under the account whose token is in it, or in GOMOKU_TOKEN",
               options.token_file);
    flags.text("--players", "DIR", "Keep its player there (default: ~/.local/state/gomoku/bots)", options.players);
    flags.text("--ca-file", "FILE", "Trust these certificates, not the system's", options.server.ca_file);
    flags.time("--idle-timeout", "Reconnect after this much silence (default: 20s)", options.server.timeout,
               std::chrono::seconds(1));
}

void define_play(CLI::App& app, Options& options) {
    Flags engine(app, "The engine");
    engine.text("--engine", "PROGRAM", "Its arguments go last, after --", options.engine.front())->required();
    engine.time("--move-time", "Its time for a move (default: 5s, or a share of the clock)", options.pace.move_time,
                {});
    engine.time("--grace", "How late it may answer (default: 5s)", options.pace.grace, Duration(100));
    engine.text("--engine-log", "FILE", "Append the dialogue with it", options.engine_log);

    Flags games(app, "The games");
    games.number("--games", "Play a match of N games, and print the score", options.games, 1, max_games);
    games.text("--openings", "FILE", "Start the games from those in this record file", options.openings);
    games.text("--save", "DIR", "Write each finished game there, as SGF", options.save);
    games.time("--patience", "How long to wait for an idle opponent (default: 2m)", options.patience, Duration(100));
}

void define_room(CLI::App& app, proto::request::Create& room, TimeControl& clock) {
    Flags flags(app, room_group);
    proto::Settings& settings = room.settings;
    flags.word<Rule>("--rule", settings.rule);
    flags.number("--size", "Default: 15", settings.size, min_board_size, max_board_size);
    flags.word<Opening>("--opening", settings.opening);
    flags.word<Fouls>("--fouls", settings.fouls);
    flags.word<proto::ColorChoice>("--color", room.color);
    CLI::Option* const initial = flags.time("--clock", "Each player's time", clock.initial, TimeControl::shortest);
    flags.time("--increment", "Added after each turn", clock.increment, {})->needs(initial);
    flags.time("--turn-limit", "The most for one turn", clock.per_turn, TimeControl::shortest)->needs(initial);
    flags.turn_on("--rated", "Play for ratings, which needs an account", settings.rated);
    flags.turn_off("--no-undo", "Allow no undo", settings.undo);
    flags.turn_off("--unlisted", "Keep it out of the list of rooms", settings.is_public);
}

/// In another encoding it would be sent as other characters, which nobody else could type.
void check_secret(const std::optional<std::string>& secret, const std::string& what) {
    if (secret && !proto::is_utf8(*secret)) throw std::runtime_error(what + " is not UTF-8 text");
}

/// Judges them as a server will.
void check_settings(const proto::request::Create& room) {
    const proto::DecodedRequest decoded = proto::decode_request(proto::encode_request(room));
    if (const auto* error = std::get_if<proto::Error>(&decoded.content)) {
        throw std::runtime_error("bad settings: " + error->message);
    }
}

}  // namespace

std::variant<Options, std::string> read_options(std::vector<std::string> arguments) {
    Options options;
    const auto dashes = std::ranges::find(arguments, "--");
    options.engine.assign(dashes, arguments.end());
    options.engine.resize(std::max<std::size_t>(options.engine.size(), 1));  // The program takes the dashes' place.
    arguments.erase(dashes, arguments.end());

    TimeControl clock;
    CLI::App app("Seats a Gomocup engine on a Gomoku server.", "gomoku-bot");
    app.get_formatter()->column_width(44);
    app.set_version_flag("--version", "gomoku-bot " GOMOKU_VERSION "\n", "Print the version and exit");
    define_connection(app, options);
    define_play(app, options);
    define_room(app, options.own_room, clock);
    try {
        std::ranges::reverse(arguments);  // CLI11 takes them from the back.
        app.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        return app.help();
    } catch (const CLI::CallForVersion&) {
        return app.version();
    } catch (const CLI::Error& error) {
        throw std::runtime_error(std::string(error.what()) + " (see --help)");
    }

    if (app.count("--clock") > 0) options.own_room.settings.clock = clock;
    options.has_settings = std::ranges::any_of(
        app.parse_order(), [](const CLI::Option* option) { return option->get_group() == room_group; });
    check_secret(options.server.url.access_code, "the access code");
    check_secret(options.own_room.password, "the password");
    check_settings(options.own_room);
    if (options.seeks && (options.server.url.room || options.own_room.password)) {
        throw std::runtime_error("--seek goes with neither a room nor a room's password");
    }
    return options;
}

}  // namespace gomoku::bot
