#include <algorithm>
#include <utility>

#include "common/computer/levels.hpp"
#include "proto/codec.hpp"
#include "proto/json/fields.hpp"
#include "proto/text.hpp"

namespace gomoku::proto {
namespace {

using json::Fault;
using json::Field;
using json::Fields;
using json::read_as;
using Content = std::variant<Request, Error>;

/// Users' text goes into an error message only if it is short and plain.
std::string quoted_if_plain(const std::string& word) {
    return parse_name(word) == word ? " \"" + word + '"' : "";
}

bool is_deeper_than(std::size_t depth, const json::Value& value) {
    if (!value.is_structured()) return false;
    return depth == 0 ||
           std::ranges::any_of(value, [depth](const json::Value& item) { return is_deeper_than(depth - 1, item); });
}

std::string read_line(Field field, std::size_t max_length) {
    const auto line = parse_line(read_as<std::string>(field), max_length);
    if (!line) {
        field.must_be("1 to " + std::to_string(max_length) +
                      " characters, with no control or direction-override characters");
    }
    return *line;
}

Content read_hello(const Fields& fields) {
    if (fields.required<std::int64_t>("protocol") != protocol_version) {
        return Error{ErrorCode::unsupported_protocol, "this server speaks protocol 1"};
    }
    request::Hello hello;
    hello.device_code = fields.optional<std::string>("device_code");
    if (!hello.device_code || fields.optional<std::string>("name"))
        hello.name = read_line(fields.at("name"), max_name_length);
    hello.token = fields.optional<std::string>("token");
    if (hello.token && hello.device_code) throw Fault("give a token or a device_code, not both");
    hello.access = fields.optional<std::string>("access");
    hello.bot = fields.optional<bool>("bot").value_or(false);
    return hello;
}

std::optional<std::string> read_new_password(Field field) {
    auto password = read_as<std::optional<std::string>>(field);
    if (!password || password->empty()) return std::nullopt;
    if (code_points(*password).size() > max_password_length) field.must_be("at most 128 characters");
    return password;
}

std::optional<TimeControl> read_clock(Field field) {
    const auto clock = read_as<std::optional<TimeControl>>(field);
    for (const auto& item : field.value->items()) {
        const std::string& key = item.key();
        if (key != "initial_ms" && key != "increment_ms" && key != "move_ms")
            throw Fault("unknown key in clock" + quoted_if_plain(key));
    }
    return clock;
}

void check_combination(const Rules& rules) {
    const std::string opening = "opening " + std::string(name_of(rules.opening));
    if (!fits(rules.opening, rules.rule))
        throw Fault(opening + " does not go with rule " + std::string(name_of(rules.rule)));
    if (fits(rules.size, rules.rule, rules.opening)) return;
    throw Fault(rules.rule == Rule::renju ? "size must be 15 for rule renju"
                                          : "size must be odd and at least 11 for " + opening);
}

void read_setting(Field field, request::Create& create) {
    Settings& settings = create.settings;
    if (field.key == "rule") {
        settings.rule = read_as<Rule>(field);
    } else if (field.key == "size") {
        settings.size = static_cast<int>(read_integer(field, min_board_size, max_board_size));
    } else if (field.key == "opening") {
        settings.opening = read_as<Opening>(field);
    } else if (field.key == "clock") {
        settings.clock = read_clock(field);
    } else if (field.key == "undo") {
        settings.undo = read_as<bool>(field);
    } else if (field.key == "fouls") {
        settings.fouls = read_as<Fouls>(field);
    } else if (field.key == "public") {
        settings.is_public = read_as<bool>(field);
    } else if (field.key == "password") {
        create.password = read_new_password(field);
    } else {
        throw Fault("unknown setting" + quoted_if_plain(std::string(field.key)));
    }
}

/// Fills in the settings and the password.
std::optional<Error> read_settings(const Fields& fields, request::Create& create) {
    const auto settings = fields.find("settings");
    if (!settings || settings->value->is_null()) return std::nullopt;
    if (!settings->value->is_object()) settings->must_be("an object");
    try {
        for (const auto& item : settings->value->items()) read_setting({&item.value(), item.key()}, create);
        check_combination(rules_of(create.settings));
    } catch (const Fault& fault) {
        return Error{ErrorCode::bad_settings, fault.what()};
    }
    return std::nullopt;
}

Content read_create(const Fields& fields) {
    request::Create create;
    create.color = fields.optional<ColorChoice>("color").value_or(ColorChoice::black);
    if (fields.optional<std::int64_t>("computer")) {
        create.computer =
            static_cast<int>(read_integer(fields.at("computer"), computer::min_level, computer::max_level));
    }
    if (const auto error = read_settings(fields, create)) return *error;
    return create;
}

Content read_seek(const Fields& fields) {
    request::Create wish;
    if (const auto error = read_settings(fields, wish)) return *error;
    if (wish.password) return Error{ErrorCode::bad_settings, "a quick match can have no password"};
    return request::Seek{wish.settings};
}

request::WatchLobby read_watch_lobby(const Fields& fields) {
    request::WatchLobby watch;
    watch.cursor = fields.optional<std::string>("cursor");
    watch.live = fields.optional<bool>("live").value_or(false);
    watch.mine = fields.optional<bool>("mine").value_or(false);
    return watch;
}

request::Qr read_qr(const Fields& fields) {
    auto text = fields.required<std::string>("text");
    if (text.empty() || text.size() > max_qr_bytes)
        fields.at("text").must_be("1 to " + std::to_string(max_qr_bytes) + " bytes");
    return {std::move(text)};
}

request::Join read_join(const Fields& fields) {
    request::Join join;
    join.room = fields.required<std::string>("room");
    join.as = fields.optional<Role>("as");
    join.password = fields.optional<std::string>("password");
    return join;
}

std::optional<request::Play> read_play(std::string_view type, const Fields& fields) {
    const auto for_turn = [&](Action action) {
        const auto turn = fields.optional<TurnId>("turn");
        return request::Play{.action = std::move(action), .turn = turn};
    };
    const auto for_game = [&](Action action) {
        auto game = fields.optional<std::string>("game");
        return request::Play{.action = std::move(action), .game = std::move(game)};
    };
    if (const auto deed = json::read_deed(type, fields)) return for_turn(to_action(*deed));
    if (type == "offer") return for_game(action::MakeOffer{fields.required<OfferKind>("kind")});
    if (type == "resign") return for_game(action::Resign{});
    if (type == "resume") return for_game(action::Resume{});
    if (type == "claim") return for_game(action::Claim{});
    if (type == "withdraw") return request::Play{action::Withdraw{}};
    if (type == "answer") {
        return request::Play{action::Answer{fields.required<OfferId>("offer"), fields.required<bool>("accept")}};
    }
    return std::nullopt;
}

Content read_content(const Fields& fields) {
    const auto type = fields.required<std::string>("type");
    if (auto play = read_play(type, fields)) return std::move(*play);
    if (type == "ping") return request::Ping{};
    if (type == "hello") return read_hello(fields);
    if (type == "create") return read_create(fields);
    if (type == "join") return read_join(fields);
    if (type == "leave") return request::Leave{fields.optional<std::string>("room")};
    if (type == "unseat") return request::Unseat{};
    if (type == "abort") return request::Abort{fields.optional<std::string>("game")};
    if (type == "watch_lobby") return read_watch_lobby(fields);
    if (type == "leave_lobby") return request::LeaveLobby{};
    if (type == "peek") return request::Peek{fields.required<std::string>("room")};
    if (type == "seek") return read_seek(fields);
    if (type == "cancel_seek") return request::CancelSeek{};
    if (type == "chat") return request::Chat{read_line(fields.at("text"), max_chat_length)};
    if (type == "share_player") return request::SharePlayer{};
    if (type == "qr") return read_qr(fields);
    throw Fault("unknown type" + quoted_if_plain(type));
}

}  // namespace

std::size_t counted_size(std::string_view request) {
    constexpr std::size_t unit_escape_bytes = 6;
    std::size_t size = request.size();
    for (auto at = request.find('\\'); at != std::string_view::npos; at = request.find('\\', at)) {
        const bool escapes_unit = at + unit_escape_bytes <= request.size() && request[at + 1] == 'u';
        if (escapes_unit) size -= unit_escape_bytes - 2;
        at += escapes_unit ? unit_escape_bytes : 2;
    }
    return size;
}

DecodedRequest decode_request(std::string_view text, std::size_t max_depth) {
    DecodedRequest decoded;
    try {
        const json::Value object = json::parse_object(text);
        const Fields fields({&object, "a request"});
        decoded.id = fields.optional<RequestId>("id");
        if (is_deeper_than(max_depth, object)) throw Fault("nested more than " + std::to_string(max_depth) + " deep");
        decoded.content = read_content(fields);
    } catch (const Fault& fault) {
        decoded.content = Error{ErrorCode::bad_request, fault.what()};
    }
    return decoded;
}

}  // namespace gomoku::proto
