#include "server/app/options.hpp"

#include <algorithm>
#include <filesystem>
#include <regex>
#include <stdexcept>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "common/record/dates.hpp"
#include "server/admin/commands.hpp"
#include "server/app/config_file.hpp"
#include "server/app/durations.hpp"
#include "server/app/settings.hpp"

namespace gomoku::server {
namespace {

void define_setting(CLI::App& app, const Setting& setting) {
    const std::string flag = "--" + setting.name;
    const bool is_list = setting.value_name == "LIST";
    const auto take = [flag, is_list, set = setting.set](const CLI::results_t& texts) {
        try {
            for (std::string text : texts) {
                if (is_list) CLI::detail::trim(text);
                if (!text.empty()) set(text);
            }
        } catch (const std::invalid_argument& fault) {
            throw CLI::ValidationError(flag, fault.what());
        }
        return true;
    };
    CLI::Option* option = app.add_option(flag, CLI::callback_t(take))->take_last();
    if (is_list) option->delimiter(',')->take_all();
    option->description(setting.help)->type_name(setting.value_name)->group(setting.group);
}

void define_options(CLI::App& app, Options& options) {
    app.add_option("--config", "File of settings, with lines such as: port = 9000")->type_name("FILE");
    for (const Setting& setting : settings_of(options)) define_setting(app, setting);
    app.add_flag_function("--no-chat", [&](std::int64_t on) { options.server.hub.chat = on <= 0; }, "Switch chat off");
    const auto end_analysis = [&](std::int64_t on) { options.server.hub.analysis = on <= 0; };
    app.add_flag_function("--no-analysis", end_analysis, "Switch off analysis, reviews and the mining of puzzles");
    const auto hurry = [&](std::int64_t on) { options.server.hub.limits.computer_pauses = on <= 0; };
    app.add_flag_function("--no-computer-pause", hurry, "Let the computer's lower levels move at once");
    const auto shut_out_guests = [&](std::int64_t on) { options.server.hub.guests = on <= 0; };
    app.add_flag_function("--no-guests", shut_out_guests, "Let only those with an account play and watch");
    const auto lift_limits = [&](std::int64_t on) { options.server.hub.limits.rate_limited = on <= 0; };
    app.add_flag_function("--no-rate-limits", lift_limits,
                          "Lift the limits on rates and on counts per address or player")
        ->group("Limits");
}

/// `parse` gives nothing for a text that is not what is `expected`.
template <typename Value>
CLI::Option* add_parsed(CLI::App& app, const std::string& flag, std::optional<Value>& value,
                        std::optional<Value> (*parse)(std::string_view), const std::string& expected) {
    const auto take = [=, &value](const CLI::results_t& texts) {
        value = parse(texts.back());
        if (!value) throw CLI::ValidationError(flag, "must be " + expected);
        return true;
    };
    return app.add_option(flag, CLI::callback_t(take))->type_name("TEXT");
}

void define_export(CLI::App& command, Options& options) {
    ExportOptions& wanted = options.exporting;
    const std::string a_day = "a day, with the year first, such as 2026-12-31";
    command.add_option("FILE", options.operand)->required();
    add_parsed(command, "--format", wanted.format, from_name<ExportFormat>, "one of: " + list_names<ExportFormat>())
        ->description("json, sgf or csv (default: as FILE ends, or else json)");
    add_parsed(command, "--since", wanted.since, record::parse_day, a_day)
        ->description("Only games that ended on this day or later, in UTC, such as 2026-12-01");
    add_parsed(command, "--until", wanted.until, record::parse_day, a_day)
        ->description("Only games that ended on this day or earlier");
    add_parsed(command, "--rule", wanted.rule, from_name<Rule>, "one of: " + list_names<Rule>())
        ->description("Only games of this rule");
    command.add_option("--player", wanted.player, "Only games of the player with this id, or of all with this name");
    command.add_flag("--force", wanted.force, "Replace FILE even if it is no export");
}

std::optional<bool> parse_yes_or_no(std::string_view text) {
    return text == "yes" || text == "no" ? std::optional(text == "yes") : std::nullopt;
}

void define_admin(CLI::App& command, AdminLine& line) {
    // One by one, since a list of CLI11's would take a name such as [GM] apart. The last is there to be refused.
    for (const char* name : {"COMMAND", "FIRST", "SECOND", "SURPLUS"}) {
        command.add_option_function<std::string>(name,
                                                 [&line](const std::string& word) { line.words.push_back(word); });
    }
    const auto keep_reason = [&line](const std::string& text) { line.reason = text; };
    command.add_option_function<std::string>("--reason", keep_reason, "Why, for the log and the player");
    add_parsed(command, "--for", line.length, parse_duration, duration_form)
        ->description("For how long, such as 7d (default: for ever)");
    command.add_flag("--remove-name", line.removes_name, "Also replace the player's name everywhere");
    command.add_flag("--closed", line.are_closed, "The reports that were dealt with");
    const auto add_word = [&command]<typename Enum>(const char* flag, std::optional<Enum>& value) {
        const std::string choices = "one of: " + list_names<Enum>();
        add_parsed(command, flag, value, from_name<Enum>, choices)->description(list_names<Enum>());
    };
    add_word("--only", line.only);
    add_word("--role", line.role);
    const auto add_switch = [&command](const char* flag, std::optional<bool>& value, const std::string& help) {
        add_parsed(command, flag, value, parse_yes_or_no, "yes or no")->description(help)->type_name("yes|no");
    };
    add_switch("--teaches", line.teaches, "May make classes");
    add_switch("--kept-to-itself", line.is_kept_to_itself, "The pupils meet only each other");
    add_switch("--chat", line.chat, "The pupils may chat");
    for (CLI::Option* option : command.get_options([](const CLI::Option* each) { return each->nonpositional(); })) {
        option->each([&line, flag = option->get_name()](const std::string&) { line.flags.push_back(flag); });
    }
}

std::string help_of(const CLI::App& app) {
    const CLI::App* admin = app.get_subcommand("admin");
    if (!admin->parsed()) return app.help();
    return "Usage: gomoku-server admin COMMAND [FLAGS] [--data DIR]\n\nCommands:\n" + describe_admin_commands() + '\n' +
           CLI::Formatter().make_groups(admin, CLI::AppFormatMode::Normal);
}

void define_commands(CLI::App& app, Options& options) {
    const auto add = [&](const char* name, Command command, const char* help) {
        return app.add_subcommand(name, help)->fallthrough()->callback([&options, command] {
            options.command = command;
        });
    };
    add("backup", Command::backup, "Copy all that is stored to FILE; the server may be running")
        ->add_option("FILE", options.operand)
        ->required();
    add("restore", Command::restore, "Put a backup in place, from FILE or - for standard input")
        ->add_option("FILE", options.operand)
        ->required();
    add("copy", Command::copy, "Copy the data folder into the empty database of --database");
    define_export(*add("export", Command::export_games, "Write finished games to FILE or -; see export --help"),
                  options);
    define_admin(*add("admin", Command::admin, "Tell the running server what to do; see admin --help"), options.admin);
    app.require_subcommand(0, 1);
}

std::filesystem::path default_data_folder(const Environment& environment) {
    const std::filesystem::path data_home = environment("XDG_DATA_HOME").value_or("");
    const std::filesystem::path home = environment("HOME").value_or("");
    if (data_home.is_absolute()) return data_home / "gomoku";
    if (home.empty()) throw std::runtime_error("there is no home folder to store games in; give --data");
    return home / ".local/share/gomoku";
}

bool is_setting(const CLI::Option* option) {
    return option != nullptr && option->get_configurable();
}

std::string variable_for(const CLI::Option& option) {
    std::string name = "GOMOKU_" + option.get_single_name();
    for (char& letter : name) letter = letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
    return name;
}

/// Scripts and compose files pass a variable that is not set as an empty text.
void forget_if_empty(CLI::Option& option) {
    if (std::ranges::all_of(option.reduced_results(), &std::string::empty)) option.clear();
}

/// CLI11 would let the config file beat the environment, so the layers are applied here.
void fall_back_on(CLI::Option& option, const std::string& value, const std::string& source) {
    if (option.count() > 0 || value.empty()) return;
    try {
        option.add_result(value)->run_callback();
    } catch (const CLI::Error& error) {
        throw std::runtime_error(source + ": " + error.what());
    }
}

void fall_back_on_file(CLI::App& app, const std::string& path) {
    for (const ConfigLine& line : read_config_file(path)) {
        CLI::Option* option = app.get_option_no_throw("--" + line.key);
        if (!is_setting(option) || line.key == "config")
            throw std::runtime_error(line.place + ": unknown key " + line.key);
        if (line.is_list && option->get_delimiter() != ',')
            throw std::runtime_error(line.place + ": " + line.key + " takes no list; put its value into quotes");
        fall_back_on(*option, line.value, line.place);
    }
}

/// After a mistyped flag, its URL is among the arguments that were not expected.
std::string without_urls(const std::string& complaint) {
    static const std::regex url(R"(://\S*)");
    return std::regex_replace(complaint, url, "://…");
}

void check_services(const Options& options) {
    const ServerConfig& server = options.server;
    if (options.command == Command::copy && !server.database) throw std::runtime_error("copy needs --database");
    if (!server.nats) return;
    if (server.nats->urls.empty())
        throw std::runtime_error("--nats-creds, --nats-ca, --nats-cert and --nats-key need --nats");
    if (!server.database) throw std::runtime_error("--nats needs --database, which all the servers share");
    if (server.nats->certificate.empty() != server.nats->key.empty())
        throw std::runtime_error("--nats-cert and --nats-key need each other");
}

}  // namespace

std::variant<Options, Information> read_options(std::vector<std::string> arguments, const Environment& environment) {
    Options options;
    CLI::App app("Hosts games of five-in-a-row.", "gomoku-server");
    app.footer(
        "Each flag is also a variable (GOMOKU_PUBLIC_URL) and a key of the config file (public-url).\n"
        "A flag beats a variable, and a variable beats the file.");
    app.get_formatter()->column_width(40);
    define_options(app, options);
    define_commands(app, options);
    app.set_version_flag("--version", "gomoku-server " GOMOKU_VERSION "\n", "Print the version and exit");

    try {
        std::ranges::reverse(arguments);  // CLI11 takes them from the back.
        app.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        return Information{help_of(app)};
    } catch (const CLI::CallForVersion&) {
        return Information{app.version()};
    } catch (const CLI::ExtrasError& error) {
        throw std::runtime_error(without_urls(error.what()) + " (see --help)");
    } catch (const CLI::Error& error) {
        throw std::runtime_error(std::string(error.what()) + " (see --help)");
    }

    for (CLI::Option* option : app.get_options(is_setting)) {
        forget_if_empty(*option);
        const std::string variable = variable_for(*option);
        if (const auto value = environment(variable)) fall_back_on(*option, *value, variable);
    }
    if (app.count("--config") > 0) fall_back_on_file(app, app["--config"]->as<std::string>());
    if (options.exporting.until && options.exporting.since > options.exporting.until)
        throw std::runtime_error("--since is later than --until");
    if (options.server.data.string().starts_with('~'))
        throw std::runtime_error("only a shell expands the ~ in data; give the whole path");
    if (options.server.data.empty()) options.server.data = default_data_folder(environment);
    check_services(options);
    return options;
}

}  // namespace gomoku::server
