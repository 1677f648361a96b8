#include "server/net/http/archive_routes.hpp"

#include "common/numbers.hpp"
#include "common/record/dates.hpp"
#include "common/record/psq.hpp"
#include "common/record/sgf.hpp"

namespace gomoku::server {
namespace {

constexpr std::string_view list_path = "/api/games";
constexpr std::string_view game_path = "/api/games/";

/// Of a pupil whose class is kept to itself, outsiders see only that there was one.
void hide_pupils(proto::ArchivedGame& game, const Inquiry& inquiry) {
    for (proto::Participant* player : {&game.black, &game.white}) {
        const auto known = inquiry.store.find_player(parse_player_id(player->id).value_or(PlayerId()));
        if (known && !may_see(inquiry.asker, known->player)) *player = {.name = std::string(hidden_pupil_name)};
    }
}

HttpAnswer list_games(GameQuery query, const Inquiry& inquiry) {
    const Player* asker = inquiry.asker;
    const auto circle = choose_circle(query.circle, asker);
    if (const auto* refusal = std::get_if<HttpAnswer>(&circle)) return *refusal;
    query.circle = std::get<Circle>(circle);
    if (const auto known = query.player ? inquiry.store.find_player(*query.player) : std::nullopt) {
        const Player& player = known->player;
        if (!may_see(asker, player)) return json_answer(proto::encode_game_page({}));
        query.with_unlisted = asker != nullptr && (asker->id == player.id || is_teacher_of(*asker, player) ||
                                                   (is_staff(*asker) && class_of(player) != nullptr));
        if (query.with_unlisted) query.circle.reset();
    }
    const auto opponent = query.opponent ? inquiry.store.find_player(*query.opponent) : std::nullopt;
    if (opponent && !may_see(asker, opponent->player)) return json_answer(proto::encode_game_page({}));

    proto::GamePage page = inquiry.store.list_games(query);
    if (query.with_unlisted || query.circle) {
        for (proto::ArchivedGame& game : page.games) hide_pupils(game, inquiry);
    }
    return json_answer(proto::encode_game_page(page));
}

std::optional<Fate> parse_fate(std::string_view word) {
    if (word == "won") return Fate::won;
    if (word == "lost") return Fate::lost;
    return word == "drawn" ? std::optional(Fate::drawn) : std::nullopt;
}

std::optional<std::int64_t> parse_cursor(std::string_view text) {
    const auto number = parse_number<std::int64_t>(text);
    return number >= 0 ? number : std::nullopt;
}

Query route_list(const WebRequest& request) {
    const std::string an_id = "an id, such as p123";
    GameQuery query;
    query.player = read_parameter(request, "player", parse_player_id, an_id);
    query.rule = read_word_parameter<Rule>(request, "rule");
    query.cursor = read_parameter(request, "cursor", parse_cursor, "the next of an earlier page");
    query.circle = read_class_parameter(request);
    query.before = read_parameter(request, "before", record::parse_day, "a day, such as 2026-12-31");
    query.opponent = read_parameter(request, "opponent", parse_player_id, an_id);
    query.color = read_word_parameter<Color>(request, "color");
    query.fate = read_parameter(request, "result", parse_fate, "one of: won, drawn, lost");
    query.rated = read_flag_parameter(request, "rated");
    if (!query.player && (query.opponent || query.color || query.fate))
        throw BadParameter("opponent, color and result need a player");
    return {[query](const Inquiry& inquiry) { return finished(list_games(query, inquiry)); }};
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
    const auto find = [id, extension](const Inquiry& inquiry) {
        auto game = inquiry.store.find_game(id);
        if (!game) return finished(failure(404, "There is no finished game with that id"));
        hide_pupils(*game, inquiry);
        return finished(extension.empty() ? json_answer(proto::encode_game(*game)) : download(*game, extension));
    };
    return Query{.run = find, .is_by_secret = true};
}

}  // namespace

std::optional<Routed> route_archive(const WebRequest& request) {
    const auto path = request.path();
    if (path == list_path) return route_list(request);
    return path.starts_with(game_path) ? std::optional(route_game(path.substr(game_path.size()))) : std::nullopt;
}

}  // namespace gomoku::server
