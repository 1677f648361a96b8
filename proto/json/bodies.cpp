#include "proto/codec.hpp"
#include "proto/json/reader.hpp"
#include "proto/json/writer.hpp"

namespace gomoku::proto {
namespace {

template <typename T>
std::variant<T, MalformedMessage> decode_body(std::string_view text, std::string_view name) {
    try {
        const json::Value object = json::parse_object(text);
        return json::read_as<T>({&object, name});
    } catch (const json::Fault& fault) {
        return MalformedMessage{fault.what()};
    }
}

}  // namespace

std::string encode_game(const ArchivedGame& game) {
    return json::encode(game);
}

std::string encode_game_page(const GamePage& page) {
    return json::encode(page);
}

std::variant<ArchivedGame, MalformedMessage> decode_game(std::string_view text) {
    return decode_body<ArchivedGame>(text, "a game");
}

std::variant<GamePage, MalformedMessage> decode_game_page(std::string_view text) {
    return decode_body<GamePage>(text, "a page of games");
}

std::string encode_body(const TournamentState& state) {
    return json::encode(state);
}

std::string encode_body(const TournamentLog& log) {
    return json::encode(log);
}

std::string encode_body(const TournamentPage& page) {
    return json::encode(page);
}

std::variant<TournamentState, MalformedMessage> decode_tournament(std::string_view text) {
    return decode_body<TournamentState>(text, "a tournament");
}

std::string encode_body(const Chapters& chapters) {
    return json::encode(chapters);
}

std::variant<Chapters, MalformedMessage> decode_chapters(std::string_view text) {
    return decode_body<Chapters>(text, "a study");
}

std::string encode_body(const analysis::Review& review) {
    return json::encode(review);
}

std::variant<analysis::Review, MalformedMessage> decode_review(std::string_view text) {
    return decode_body<analysis::Review>(text, "a review");
}

std::string encode_body(const HomeworkTask& task) {
    return json::encode(task);
}

std::variant<HomeworkTask, MalformedMessage> decode_task(std::string_view text) {
    return decode_body<HomeworkTask>(text, "a task");
}

}  // namespace gomoku::proto
