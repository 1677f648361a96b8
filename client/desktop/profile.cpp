#include "client/desktop/profile.hpp"

#include <QRegularExpression>
#include <utility>

#include "client/desktop/settings_file.hpp"
#include "proto/codec.hpp"

namespace gomoku::desktop {
namespace {

constexpr int first_computer_level = 2;

const char* move_numbers_key(BoardUse use) {
    return use == BoardUse::room ? "board/move_numbers" : "board/replay_move_numbers";
}

}  // namespace

bool Profile::is_valid_name(const QString& name) {
    static const QRegularExpression form(R"(\A[\w-]{1,32}\z)", QRegularExpression::UseUnicodePropertiesOption);
    return form.match(name).hasMatch();
}

Profile::Profile(const QString& name)
    : settings_(QSettings::IniFormat, QSettings::UserScope, "gomoku", name.isEmpty() ? "client" : "client-" + name),
      player_name_(remembered_name(settings_)),
      server_(settings_.value("server", "localhost:8080").toString()) {}

void Profile::set_player_name(const QString& name, NameOrigin origin) {
    if (origin != NameOrigin::flag || settings_.value("name").toString().isEmpty()) settings_.setValue("name", name);
    player_name_ = name;
    name_origin_ = origin;
}

void Profile::set_server(const QString& server) {
    if (std::exchange(server_, server) != server) settings_.setValue("server", server);
}

std::optional<KnownAccount> Profile::account(const ServerAddress& server) {
    const auto [chosen, is_new] = chosen_accounts_.try_emplace(server.to_string());
    if (is_new) chosen->second = first_account(server);
    return keyring(server).find(chosen->second);
}

void Profile::choose_account(const ServerAddress& server, const QString& id) {
    chosen_accounts_[server.to_string()] = id;
    if (name_origin_ != NameOrigin::flag || remembered_name(settings_) == player_name_)
        keyring(server).set_last_used(id);
}

/// Where a flag names both a guest and an account, it means the account only if that was the last to play.
QString Profile::first_account(const ServerAddress& server) {
    const Keyring keys = keyring(server);
    if (name_origin_ != NameOrigin::flag) return keys.last_used();
    for (const KnownAccount& known : keys.accounts()) {
        if (known.name == player_name_ && (known.id == keys.last_used() || !roster(server).knows(known.name)))
            return known.id;
    }
    return {};
}

Language Profile::language() const {
    const QString code = settings_.value("language").toString();
    if (code == "en") return Language::english;
    return code == "zh_CN" ? Language::chinese : Language::system;
}

void Profile::set_language(Language language) {
    if (language == Language::system) {
        settings_.remove("language");
    } else {
        settings_.setValue("language", language == Language::english ? "en" : "zh_CN");
    }
}

BoardOptions Profile::board_options(BoardUse use) const {
    return {.move_numbers = settings_.value(move_numbers_key(use), use == BoardUse::replay).toBool(),
            .confirm_clicks = settings_.value("board/confirm_clicks").toBool()};
}

void Profile::set_board_options(BoardUse use, BoardOptions options) {
    const BoardOptions before = board_options(use);
    if (options.move_numbers != before.move_numbers) settings_.setValue(move_numbers_key(use), options.move_numbers);
    if (options.confirm_clicks != before.confirm_clicks)
        settings_.setValue("board/confirm_clicks", options.confirm_clicks);
}

ComputerGame Profile::computer_game() const {
    ComputerGame game{.create = {.computer = first_computer_level},
                      .offline = settings_.value("computer/offline").toBool()};
    // Kept as the request, whose decoder lets nothing through that cannot be played.
    const auto decoded = proto::decode_request(settings_.value("computer/create").toString().toStdString());
    const auto* create = std::get_if<proto::request::Create>(std::get_if<proto::Request>(&decoded.content));
    if (create != nullptr && create->computer) game.create = *create;
    return game;
}

void Profile::set_computer_game(const ComputerGame& game) {
    settings_.setValue("computer/create", QString::fromStdString(proto::encode_request(game.create)));
    settings_.setValue("computer/offline", game.offline);
}

std::optional<ServerAddress> Profile::outside_address(const ServerAddress& server) const {
    const auto outside = parse_destination(settings_.value(key_for("outside", server.to_string())).toString());
    return outside ? std::optional(outside->server) : std::nullopt;
}

void Profile::set_outside_address(const ServerAddress& server, const ServerAddress& outside) {
    settings_.setValue(key_for("outside", server.to_string()), outside.to_string());
}

std::optional<QString> Profile::access_code(const ServerAddress& server) const {
    const QString code = settings_.value(key_for("access", server.to_string())).toString();
    return code.isEmpty() ? std::nullopt : std::optional(code);
}

void Profile::set_access_code(const ServerAddress& server, const QString& code) {
    settings_.setValue(key_for("access", server.to_string()), code);
    save_secrets(settings_);
}

}  // namespace gomoku::desktop
