#include "server/net/http/tournament_routes.hpp"

#include "common/numbers.hpp"
#include "server/net/http/tournament_files.hpp"

namespace gomoku::server {
namespace {

using Depth = TournamentStore::Depth;

constexpr std::string_view tournaments_path = "/api/tournaments";
constexpr std::string_view tournament_path = "/api/tournaments/";

std::optional<Tournament> find_visible(const std::string& id, Depth depth, const Inquiry& inquiry) {
    auto event = inquiry.store.tournaments().find(id, depth);
    return event && may_see(inquiry.asker, *event) ? std::move(event) : std::nullopt;
}

Finish no_such_event() {
    return finished(failure(404, "There is no such tournament"));
}

/// A big event takes long to read, and all who watch it ask at the same time. So a text that has all that was `known`
/// when the request came will do, and one reading serves a whole queue.
Finish show_state(const std::string& id, const std::shared_ptr<EncodedTournament>& kept, std::int64_t known,
                  const Inquiry& inquiry) {
    auto event = find_visible(id, Depth::heading, inquiry);
    if (event && kept->revision >= std::min(known, event->heading.revision)) return finished(json_answer(kept->text));
    if (event) event = find_visible(id, Depth::lists, inquiry);
    if (!event) return no_such_event();
    proto::TournamentState state = state_of(*event);
    state.log = inquiry.store.tournaments().log_of(id, event->heading.acts + 1);
    std::string text = proto::encode_body(state);
    *kept = {event->heading.revision, text};
    return finished(json_answer(std::move(text)));
}

Finish show_log(const std::string& id, std::optional<int> before, const Inquiry& inquiry) {
    const auto event = find_visible(id, Depth::heading, inquiry);
    if (!event) return no_such_event();
    const auto page = inquiry.store.tournaments().log_of(id, before.value_or(event->heading.acts + 1));
    return finished(json_answer(proto::encode_body(page)));
}

Finish download_event(const std::string& id, const std::string& extension, const Inquiry& inquiry) {
    const auto event = find_visible(id, Depth::lists, inquiry);
    if (!event) return no_such_event();
    HttpAnswer answer{.file_name = "tournament-" + id + extension};
    if (extension == ".trf") {
        answer.body = trf_of(*event);
    } else if (extension == ".csv") {
        answer.content_type = "text/csv; charset=utf-8";
        answer.body = csv_of(*event);
    } else {
        answer.content_type = "application/x-go-sgf; charset=utf-8";
        answer.body = sgf_of(*event, inquiry.store);
        if (answer.body.empty()) return finished(failure(404, "No game of that tournament has a result yet"));
    }
    return finished(std::move(answer));
}

Finish list_events(TournamentQuery query, const Inquiry& inquiry) {
    const Player* asker = inquiry.asker;
    query.with_public = asker == nullptr || !circle_of(*asker);
    query.with_unlisted = asker != nullptr && asker->id == query.player;
    if (asker != nullptr && asker->is_member()) query.classes = asker->account()->taught;
    if (asker != nullptr && class_of(*asker) != nullptr) query.classes.insert(class_of(*asker)->id);
    const auto known = query.player ? inquiry.store.find_player(*query.player) : std::nullopt;
    const bool is_hidden = known && !may_see(asker, known->player);
    return finished(
        json_answer(proto::encode_body(is_hidden ? proto::TournamentPage() : inquiry.store.tournaments().list(query))));
}

}  // namespace

std::optional<Routed> route_tournaments(const WebRequest& request, const Realm& realm) {
    const auto path = request.path();
    if (path == tournaments_path) {
        TournamentQuery query;
        query.player = read_parameter(request, "player", parse_player_id, "an id, such as p123");
        query.cursor = read_parameter(
            request, "cursor", [](std::string_view text) { return parse_number<std::int64_t>(text); },
            "the next of an earlier page");
        return Query{std::bind_front(list_events, query)};
    }
    if (!path.starts_with(tournament_path)) return std::nullopt;
    const std::string_view name = path.substr(tournament_path.size());
    const std::string id(name.substr(0, name.find_first_of("./")));
    const std::string rest(name.substr(id.size()));
    if (rest.empty()) {
        const Scorebook* book = realm.tournaments.find(id);
        const std::int64_t known = book != nullptr ? book->heading().revision : INT64_MAX;
        return Query{std::bind_front(show_state, id, realm.tournaments.encoded(id), known)};
    }
    if (rest == ".trf" || rest == ".csv" || rest == ".sgf") return Query{std::bind_front(download_event, id, rest)};
    if (rest != "/log") return failure(404, "A tournament can be downloaded as .trf, .csv or .sgf");
    const auto before = read_parameter(
        request, "before", [](std::string_view text) { return parse_number<int>(text); }, "an act's number");
    return Query{std::bind_front(show_log, id, before)};
}

}  // namespace gomoku::server
