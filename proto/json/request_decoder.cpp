#include <algorithm>
#include <utility>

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

Content read_hello(const Fields& fields) {
    if (fields.required<std::int64_t>("protocol") != protocol_version) {
        return Error{ErrorCode::unsupported_protocol, "this server speaks protocol 1"};
    }
    const auto name = parse_name(fields.required<std::string>("name"));
    if (!name) fields.at("name").must_be("1 to 32 characters, with no control or direction-override characters");
    request::Hello hello{.name = *name};
    hello.token = fields.optional<std::string>("token");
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

void read_setting(Field field, request::Create& create) {
    Settings& settings = create.settings;
    if (field.key == "rule") {
        settings.rule = read_as<Rule>(field);
    } else if (field.key == "size") {
        settings.size = static_cast<int>(read_integer(field, min_board_size, max_board_size));
    } else if (field.key == "opening") {
        settings.opening = read_as<Opening>(field);
    } else if (field.key == "clock") {
        if (!field.value->is_null()) field.must_be("null: this server has no clocks");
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

Content read_create(const Fields& fields) {
    request::Create create;
    create.color = fields.optional<ColorChoice>("color").value_or(ColorChoice::black);
    if (fields.optional<std::int64_t>("computer")) throw Fault("computer: this server has no built-in opponent");

    const auto settings = fields.find("settings");
    if (!settings || settings->value->is_null()) return create;
    if (!settings->value->is_object()) settings->must_be("an object");
    try {
        for (const auto& item : settings->value->items()) read_setting({&item.value(), item.key()}, create);
    } catch (const Fault& fault) {
        return Error{ErrorCode::bad_settings, fault.what()};
    }
    return create;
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
    if (type == "move") return for_turn(action::Move{fields.required<Point>("at")});
    if (type == "pass") return for_turn(action::Pass{});
    if (type == "choose") return for_turn(action::Choose{fields.required<std::string>("option")});
    if (type == "declare") return for_turn(action::Declare{fields.required<std::int64_t>("count")});
    if (type == "propose") return for_turn(action::Propose{fields.required<std::vector<Point>>("points")});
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
    if (type == "watch_lobby") return request::WatchLobby{fields.optional<std::string>("cursor")};
    if (type == "leave_lobby") return request::LeaveLobby{};
    throw Fault("unknown type" + quoted_if_plain(type));
}

}  // namespace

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
