#include "proto/codec.hpp"
#include "proto/json/fields.hpp"

namespace gomoku::proto::json {
inline namespace {  // Inline, so that the templates of fields.hpp find these overloads of read().

void read(Field field, Participant& out) {
    const Fields fields(field);
    out.id = fields.optional<std::string>("id").value_or("");
    read(fields.at("name"), out.name);
    read(fields.at("kind"), out.kind);
    out.level = fields.optional<int>("level");
}

void read(Field field, OpeningTurn& out) {
    const Fields fields(field);
    read(fields.at("by"), out.by);
    auto deed = read_deed(fields.required<std::string>("type"), fields);
    if (!deed) field.must_be("a list of turns");
    out.deed = std::move(*deed);
}

void read(Field field, ArchivedGame& out) {
    const Fields fields(field);
    out.id = fields.optional<std::string>("id").value_or("");
    read(fields.at("settings"), out.settings);
    read(fields.at("locked"), out.locked);
    read(fields.at("began_ms"), out.began);
    read(fields.at("ended_ms"), out.ended);
    read(fields.at("black"), out.black);
    read(fields.at("white"), out.white);
    read(fields.at("opening"), out.opening);
    read(fields.at("moves"), out.moves);
    read(fields.at("move_ms"), out.move_times);
    read(fields.at("result"), out.result);
    if (!out.move_times.empty() && out.move_times.size() != out.moves.size()) {
        fields.at("move_ms").must_be("empty or as long as moves");
    }
}

void read(Field field, GamePage& out) {
    const Fields fields(field);
    read(fields.at("games"), out.games);
    read(fields.at("next"), out.next);
}

template <typename T>
std::variant<T, MalformedMessage> decode_body(std::string_view text, std::string_view name) {
    try {
        const Value object = parse_object(text);
        return read_as<T>({&object, name});
    } catch (const Fault& fault) {
        return MalformedMessage{fault.what()};
    }
}

}  // namespace
}  // namespace gomoku::proto::json

namespace gomoku::proto {

std::variant<ArchivedGame, MalformedMessage> decode_game(std::string_view text) {
    return json::decode_body<ArchivedGame>(text, "a game");
}

std::variant<GamePage, MalformedMessage> decode_game_page(std::string_view text) {
    return json::decode_body<GamePage>(text, "a page of games");
}

}  // namespace gomoku::proto
