#include "server/options.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <fstream>
#include <regex>
#include <sstream>
#include <stdexcept>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace gomoku::server {
namespace {

constexpr std::size_t max_config_bytes = std::size_t{64} * 1024;
constexpr std::size_t max_url_length = 512;

/// CLI11's own conversion would read 010 as octal.
std::uint16_t parse_port(const std::string& text) {
    std::uint16_t port = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, port);
    if (error != std::errc() || stop != end) throw CLI::ValidationError("--port", text + " is not from 0 to 65535");
    return port;
}

std::string parse_public_url(std::string url) {
    static const std::regex form(R"(https?://[^\s/?#@:][^\s?#@]*)");
    if (url.size() > max_url_length || !std::regex_match(url, form)) {
        throw CLI::ValidationError("--public-url", url + " is not like http://192.168.1.20:8080 or https://host/path");
    }
    while (url.ends_with('/')) url.pop_back();
    return url;
}

void define_options(CLI::App& app, Options& options) {
    const auto add = [&](const char* name, const char* type, const char* help, auto take) {
        return app.add_option_function<std::string>(name, take, help)->type_name(type);
    };
    app.add_option("--host", options.host, "Address to listen on (default: every interface)")->type_name("HOST");
    add("--port", "PORT", "Port to listen on; 0 takes a free one (default: 8080)",
        [&](const std::string& text) { options.port = parse_port(text); });
    add("--public-url", "URL", "The address at which players reach this server; invites carry it",
        [&](const std::string& text) { options.hub.public_url = parse_public_url(text); });
    app.add_option("--data", "Folder for stored games; unused as long as games are kept in memory")->type_name("DIR");
    app.add_option("--log-level", options.log_level, "debug, info (default), warn or error")
        ->check(CLI::IsMember({"debug", "info", "warn", "error"}).description(""))
        ->type_name("LEVEL");
    app.add_flag_function(
        "--no-rate-limits", [&](std::int64_t on) { options.hub.limits.rate_limited = on <= 0; },
        "Lift the limits on rates and on seats per player, for benchmarks");
    app.add_option("--config", "File of settings, with lines such as: port = 9000")->type_name("FILE");
}

bool is_setting(const CLI::Option* option) {
    return option != nullptr && option->get_configurable();
}

std::string variable_for(const CLI::Option& option) {
    std::string name = "GOMOKU_" + option.get_single_name();
    for (char& letter : name) letter = letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
    return name;
}

/// CLI11 would let the config file beat the environment and skip unknown keys, so the layers are applied here.
void fall_back_on(CLI::Option& option, const std::vector<std::string>& values, const std::string& source) {
    if (option.count() > 0 || values.empty() || values == std::vector<std::string>{""}) return;
    try {
        option.add_result(values)->run_callback();
    } catch (const CLI::Error& error) {
        throw std::runtime_error(source + ": " + error.what());
    }
}

/// The file's text, less what editors add: a byte order mark, and line ends other than LF.
std::string read_config_text(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file || std::filesystem::is_directory(path)) throw std::runtime_error("cannot read the config file " + path);
    std::string text(max_config_bytes + 1, '\0');
    text.resize(file.read(text.data(), std::ssize(text)).gcount());
    if (text.size() > max_config_bytes) throw std::runtime_error(path + ": larger than 64 KiB");
    if (text.find('\0') != std::string::npos) throw std::runtime_error(path + ": not UTF-8 text; save it as UTF-8");

    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    std::ranges::replace(text, '\r', '\n');
    return text;
}

void read_config_file(CLI::App& app, const std::string& path) {
    std::istringstream text(read_config_text(path));
    for (const CLI::ConfigItem& item : CLI::ConfigTOML().from_config(text)) {
        if (item.name == "++" || item.name == "--") continue;  // CLI11's marks for the ends of a [section].
        std::string key = item.fullname();
        for (char& letter : key)
            letter = letter == '_' ? '-' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));

        CLI::Option* option = app.get_option_no_throw("--" + key);
        if (!is_setting(option) || key == "config") throw std::runtime_error(path + ": unknown key " + item.fullname());
        fall_back_on(*option, item.inputs, path);
    }
}

}  // namespace

std::variant<Options, Information> read_options(std::vector<std::string> arguments, const Environment& environment) {
    Options options;
    CLI::App app("Hosts games of five-in-a-row.", "gomoku-server");
    app.footer(
        "Each flag is also a variable (GOMOKU_PUBLIC_URL) and a key of the config file (public-url).\n"
        "A flag beats a variable, and a variable beats the file.");
    app.option_defaults()->take_last();
    define_options(app, options);
    app.set_version_flag("--version", "gomoku-server " GOMOKU_VERSION "\n", "Print the version and exit");

    try {
        std::ranges::reverse(arguments);  // CLI11 takes them from the back.
        app.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        return Information{app.help()};
    } catch (const CLI::CallForVersion&) {
        return Information{app.version()};
    } catch (const CLI::Error& error) {
        throw std::runtime_error(std::string(error.what()) + " (see --help)");
    }

    for (CLI::Option* option : app.get_options(is_setting)) {
        const std::string variable = variable_for(*option);
        if (const auto value = environment(variable)) fall_back_on(*option, {*value}, variable);
    }
    if (app.count("--config") > 0) read_config_file(app, app["--config"]->as<std::string>());
    return options;
}

}  // namespace gomoku::server
