#include "server/net/http/archive_routes.hpp"

#include "common/numbers.hpp"
#include "common/record/psq.hpp"
#include "common/record/sgf.hpp"
#include "server/core/base/secrets.hpp"

namespace gomoku::server {
namespace {

constexpr std::string_view list_path = "/api/games";
constexpr std::string_view game_path = "/api/games/";

/// The answer, or the query that will give it.
using Routed = std::variant<HttpAnswer, Work<HttpAnswer>>;

HttpAnswer bad_parameter(const std::string& complaint) {
    return {.status = 400, .body = complaint + ".\n"};
}

HttpAnswer list_games(Store& store, GameQuery query, const std::optional<SecretHash>& token) {
    if (token) {
        const auto asker = store.find_player_by_token(*token);
        if (!asker) return {.status = 403, .body = "That token is not known here.\n"};
        query.with_unlisted = asker->player.id == query.player;
    }
    return {.content_type = "application/json", .body = proto::encode_game_page(store.list_games(query))};
}

Routed route_list(const WebRequest& request) {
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
    const auto token = request.token.empty() ? std::nullopt : std::optional(hash_secret(request.token));
    return Work<HttpAnswer>{Lane::browsing, [=](Workbench& bench) { return list_games(bench.store(), query, token); }};
}

HttpAnswer download(const proto::ArchivedGame& game, const std::string& extension) {
    const bool is_sgf = extension == ".sgf";
    const record::Record record = to_record_with_levels(game).value();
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
    const auto find = [id, extension](Workbench& bench) -> HttpAnswer {
        const auto game = bench.store().find_game(id);
        if (!game) return {.status = 404, .body = "There is no finished game with that id.\n"};
        if (!extension.empty()) return download(*game, extension);
        return {.content_type = "application/json", .body = proto::encode_game(*game)};
    };
    return Work<HttpAnswer>{Lane::browsing, find};
}

}  // namespace

bool is_archive_path(std::string_view path) {
    return path == list_path || path.starts_with(game_path);
}

void route_archive(const WebRequest& request, const std::string& address, Jobs& jobs, const HttpReply& reply) {
    const auto path = request.path();
    const Routed routed = path == list_path ? route_list(request) : route_game(path.substr(game_path.size()));
    if (const auto* answer = std::get_if<HttpAnswer>(&routed)) {
        reply(*answer);
    } else if (!jobs.has_room(Lane::browsing, address)) {
        reply({.status = 503, .body = "The archive is busy; try again.\n"});
    } else {
        const auto pass_on = [reply](std::optional<HttpAnswer> found, Instant) {
            const HttpAnswer failure{.status = 500,
                                     .body = "That cannot be read from the archive; the server's log says why.\n"};
            reply(std::move(found).value_or(failure));
        };
        jobs.start(std::get<Work<HttpAnswer>>(routed), pass_on, address);
    }
}

}  // namespace gomoku::server
