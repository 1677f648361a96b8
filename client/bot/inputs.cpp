#include "client/bot/inputs.hpp"

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include <spdlog/spdlog.h>

#include "client/bot/text.hpp"
#include "client/files/encoding.hpp"
#include "client/files/files.hpp"
#include "common/record/text.hpp"
#include "proto/text.hpp"

namespace gomoku::bot {
namespace {

std::optional<std::string> name_from(std::string_view bytes) {
    const auto decoded = files::decode(bytes);
    if (!decoded) return std::nullopt;
    std::string name;
    std::size_t characters = 0;
    for (const char unit : decoded->text) {
        const bool continues_a_character = (static_cast<unsigned char>(unit) & 0xC0U) == 0x80U;
        if (!continues_a_character && ++characters > proto::max_name_length) break;
        name += unit;
    }
    return proto::parse_name(name);
}

std::filesystem::path default_players_folder() {
    const auto variable = [](const char* name) {
        const char* const value = std::getenv(name);
        return std::filesystem::path(value != nullptr ? value : "");
    };
    if (const auto state = variable("XDG_STATE_HOME"); state.is_absolute()) return state / "gomoku/bots";
    if (const auto home = variable("HOME"); home.is_absolute()) return home / ".local/state/gomoku/bots";
    throw std::runtime_error("there is no home folder to keep the player in");
}

/// Its errors do not name the file, in case the token itself was given in that place.
std::string read_token_file(const std::filesystem::path& path) {
    constexpr std::streamsize most_bytes = 4096;
    std::ifstream file(path, std::ios::binary);
    std::string bytes(most_bytes, '\0');
    file.read(bytes.data(), most_bytes);
    if (!file && !file.eof()) throw std::system_error(errno, std::generic_category(), "cannot read --token-file");
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

/// An editor may have put a BOM, blanks and line ends around it, or saved it as UTF-16.
std::string token_in(std::string_view bytes, const std::string& source) {
    std::string text = files::decode(bytes).value_or(files::Decoded{}).text;
    if (text.starts_with(record::byte_order_mark)) text.erase(0, record::byte_order_mark.size());
    const auto words = split(text, " \t\r\n");
    if (words.size() != 1 || !may_be_token(words.front())) {
        throw std::runtime_error(source + " must hold an engine's token, and nothing else");
    }
    return std::string(words.front());
}

std::optional<std::string> take_accounts_token(const Options& options) {
    constexpr const char* variable = "GOMOKU_TOKEN";
    const char* const value = std::getenv(variable);
    const auto from_variable = value != nullptr ? std::optional<std::string>(value) : std::nullopt;
    unsetenv(variable);
    if (options.token_file) return token_in(read_token_file(*options.token_file), "--token-file");
    return from_variable ? std::optional(token_in(*from_variable, variable)) : std::nullopt;
}

}  // namespace

std::string choose_name(const Options& options, std::string_view engines_own) {
    if (options.name) return *options.name;
    if (const auto name = name_from(engines_own)) return *name;
    return name_from(std::filesystem::path(options.engine.front()).filename().string()).value_or("Engine");
}

Tokens open_tokens(const Options& options) {
    if (const auto token = take_accounts_token(options)) return Tokens::of_account(*token);
    if (options.own_room.settings.rated && !options.server.url.room) {
        throw std::runtime_error("--rated needs an account: give its token by --token-file or GOMOKU_TOKEN");
    }
    std::string owner = options.server.url.page();
    for (const std::string& word : options.name ? std::vector{*options.name} : options.engine) owner += '\n' + word;
    if (options.players) return {*options.players, owner};
    try {
        return {default_players_folder(), owner};
    } catch (const std::runtime_error& error) {
        spdlog::warn("{}; without --players, each run is a new player", error.what());
        return {};
    }
}

OpeningBook read_book(const std::optional<std::filesystem::path>& file, const Rules& rules) {
    if (!file) return {{}, rules};
    const record::Reading reading = files::read_file(*file, {.size = rules.size});
    if (!reading.errors.empty()) throw std::runtime_error(files::describe(file->string(), reading.errors.front()));
    for (const record::Note& warning : reading.warnings) spdlog::warn("{}", files::describe(file->string(), warning));

    std::vector<record::Record> records;
    records.reserve(reading.games.size());
    for (const record::ReadGame& game : reading.games) {
        if (game.obstacle) throw std::runtime_error(files::describe(file->string(), *game.obstacle));
        records.push_back(game.record);
    }
    return {records, rules};
}

}  // namespace gomoku::bot
