#include "server/net/http/archive_routes.hpp"

#include "common/numbers.hpp"
#include "common/record/psq.hpp"
#include "common/record/sgf.hpp"
#include "proto/codec.hpp"

namespace gomoku::server {
namespace {

constexpr std::string_view list_path = "/api/games";
constexpr std::string_view game_path = "/api/games/";

HttpAnswer bad_parameter(const std::string& complaint) {
    return {.status = 400, .body = complaint + ".\n"};
}

Routed route_list(const WebRequest& request, const Players& players) {
    GameQuery query;
    if (const auto text = request.parameter("player")) {
        query.player = parse_player_id(*text);
        if (!query.player) return bad_parameter("player must be an id, such as p123");
    }
    if (const auto text = request.parameter("rule")) {
        query.rule = from_name<Rule>(*text);
        if (!query.rule) return bad_parameter("rule must be one of: " + list_names<Rule>());
    }
    if (const auto text = request.parameter("cursor")) {
        query.cursor = parse_number<std::int64_t>(*text);
        if (!query.cursor || *query.cursor < 0) return bad_parameter("cursor must be the next of an earlier page");
    }
    if (!request.token.empty()) {
        const auto asker = players.find(request.token);
        if (!asker) return HttpAnswer{.status = 403, .body = "That token is not known here.\n"};
        query.with_unlisted = asker == query.player;
    }
    return [query](const Database& database, const DamageReport& report) {
        return HttpAnswer{.content_type = "application/json",
                          .body = proto::encode_game_page(list_games(database, query, report))};
    };
}

HttpAnswer download(const proto::ArchivedGame& game, const std::string& extension) {
    const bool is_sgf = extension == ".sgf";
    const record::Record record = to_record(game).value();
    record::Written written = is_sgf ? record::write_sgf(record) : record::write_psq(record);
    if (written.error) return {.status = 422, .body = *written.error + '\n'};
    return {.content_type = is_sgf ? "application/x-go-sgf; charset=utf-8" : "text/plain; charset=utf-8",
            .body = std::move(written.text),
            .file_name = "gomoku-" + game.id + extension};
}

Routed route_game(std::string_view name) {
    const std::string id(name.substr(0, name.find('.')));
    const std::string extension(name.substr(id.size()));
    if (!extension.empty() && extension != ".sgf" && extension != ".psq") {
        return HttpAnswer{.status = 404, .body = "A game can be downloaded as .sgf or .psq.\n"};
    }
    return [id, extension](const Database& database, const DamageReport& /*report*/) -> HttpAnswer {
        const auto game = find_game(database, id);
        if (!game) return {.status = 404, .body = "There is no finished game with that id.\n"};
        if (!extension.empty()) return download(*game, extension);
        return {.content_type = "application/json", .body = proto::encode_game(*game)};
    };
}

}  // namespace

bool is_archive_path(std::string_view path) {
    return path == list_path || path.starts_with(game_path);
}

Routed route_archive(const WebRequest& request, const Players& players) {
    const std::string_view path = request.path();
    return path == list_path ? route_list(request, players) : route_game(path.substr(game_path.size()));
}

}  // namespace gomoku::server
