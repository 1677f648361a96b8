#include "server/net/http/player_routes.hpp"

#include "proto/credentials.hpp"
#include "proto/url/url.hpp"
#include "server/core/accounts/handlers.hpp"
#include "server/core/study/attempt.hpp"
#include "server/core/study/studies.hpp"

namespace gomoku::server {
namespace {

constexpr std::string_view profile_path = "/api/players/";
constexpr std::size_t points_in_a_graph = 200;
constexpr std::size_t points_in_my_data = 100'000;
constexpr std::size_t most_leaders = 100;
constexpr std::size_t most_found = 20;
constexpr std::size_t most_examined = 100;  ///< For a search, which passes over those who are hidden.

bool has_profile(const Player& player, const Inquiry& inquiry) {
    const bool asks_as_staff = inquiry.asker != nullptr && is_staff(*inquiry.asker);
    return player.is_member() && may_see(inquiry.asker, player) && (asks_as_staff || !player.ban_at(inquiry.today));
}

proto::PlayerProfile profile_of(const Player& player, const Inquiry& inquiry, std::size_t points) {
    const Account& account = *player.account();
    ResultStore& results = inquiry.store.results();
    proto::PlayerProfile profile{
        .person = person_of(player), .role = account.role, .teaches = account.teaches, .since = account.made};
    if (const auto owner = account.owner ? inquiry.store.find_player(*account.owner) : std::nullopt)
        profile.owner = owner->player.name;
    for (const auto& [rule, record] : account.ratings) profile.ratings[rule] = info_of(record, inquiry.today);
    profile.history = results.history_of(player.id, points);
    profile.results = results.results_of(player.id);
    if (const auto rating = inquiry.store.puzzles().rating_of(player.id))
        profile.puzzles = describe_puzzle_rating(*rating, inquiry.today);
    if (inquiry.asker != nullptr && inquiry.asker->id != player.id) {
        profile.score = results.score_between(inquiry.asker->id, player.id);
        profile.is_blocked = has_blocked(*inquiry.asker, player.id);
    }
    return profile;
}

std::optional<std::string> game_to_watch(PlayerId player, const Player& asker, const Realm& realm) {
    for (const RoomCard& room : realm.directory.rooms_of(player)) {
        const proto::Listing& listing = room.listing;
        const bool is_admitted = room.seats(asker.id) || is_staff(asker) || belongs_to(asker, room.circle);
        const bool is_open = listing.settings.is_public && !listing.locked && is_admitted;
        if (is_open && room.is_playing() && listing.seats[room.seat_of(player)].value().online) return listing.code;
    }
    return std::nullopt;
}

Finish show_profile(const std::string& who, const Inquiry& inquiry) {
    const auto id = inquiry.store.accounts().find_by_id_or_name(who);
    const auto known = id ? inquiry.store.find_player(*id) : std::nullopt;
    if (!known || !has_profile(known->player, inquiry)) return finished(failure(404, "There is no such player"));
    return [id = *id, profile = profile_of(known->player, inquiry, points_in_a_graph),
            asker = inquiry.asker != nullptr ? *inquiry.asker : Player()](const Realm& realm) mutable {
        profile.online = realm.directory.is_online(id);
        profile.room = game_to_watch(id, asker, realm);
        return json_answer(proto::encode_body(profile));
    };
}

void mark_if_online(proto::FoundPlayer& found, const Realm& realm) {
    found.online = realm.directory.is_online(parse_player_id(found.person.id).value_or(PlayerId()));
}

/// A pupil of a class that is kept to itself finds only the class.
std::vector<PlayerId> candidates_for(const std::string& prefix, const Inquiry& inquiry) {
    if (inquiry.asker == nullptr || !circle_of(*inquiry.asker))
        return inquiry.store.accounts().list({.prefix = prefix, .most = most_examined});
    std::vector<PlayerId> ids = inquiry.store.classes().pupils_of(*circle_of(*inquiry.asker));
    ids.push_back(class_of(*inquiry.asker)->teacher);
    return ids;
}

Finish search_players(const std::string& prefix, const Inquiry& inquiry) {
    const std::string key = proto::name_key(prefix);
    proto::FoundPlayers found;
    for (const PlayerId id : candidates_for(prefix, inquiry)) {
        if (found.players.size() == most_found) break;
        const auto known = inquiry.store.find_player(id);
        if (known && has_profile(known->player, inquiry) && proto::name_key(known->player.name).starts_with(key))
            found.players.push_back({person_of(known->player)});
    }
    return [found](const Realm& realm) mutable {
        for (proto::FoundPlayer& each : found.players) mark_if_online(each, realm);
        return json_answer(proto::encode_body(found));
    };
}

Finish show_leaders(LeaderQuery query, const Inquiry& inquiry) {
    const auto circle = choose_circle(query.circle, inquiry.asker);
    if (const auto* refusal = std::get_if<HttpAnswer>(&circle)) return finished(*refusal);
    query.circle = std::get<Circle>(circle);
    query.time = inquiry.today;
    return
        [board = proto::Leaderboard{inquiry.store.results().leaders(query, most_leaders)}](const Realm& realm) mutable {
            for (proto::Leader& leader : board.players) mark_if_online(leader.player, realm);
            return json_answer(proto::encode_body(board));
        };
}

Finish show_my_data(const Inquiry& inquiry) {
    if (inquiry.asker == nullptr || inquiry.asker->account() == nullptr) return finished(sign_in_first());
    const Player& me = *inquiry.asker;
    proto::PersonalData data{account_info_of(me).value(), profile_of(me, inquiry, points_in_my_data),
                             details_of(me, inquiry.store, inquiry.today), inquiry.store.moderation().reports_by(me.id),
                             inquiry.store.moderation().log_about(me.id)};
    for (const Study& study : inquiry.store.studies().owned_by(me.id))
        data.studies.push_back(describe_study(study, me.id, inquiry.store));
    for (const std::string& study : inquiry.store.studies().studies_tried_by(me.id))
        data.homework.push_back({study, inquiry.store.studies().results_of(study, me.id)});
    data.puzzles = inquiry.store.puzzles().first_tries_of(me.id);
    // Who reported me, and which moderator acted, are theirs to tell.
    std::erase_if(data.log, [](const proto::LogEntry& entry) { return entry.act == proto::Act::close_report; });
    for (proto::LogEntry& entry : data.log) {
        entry.by.reset();
        entry.by_name.clear();
    }
    return finished(json_answer(proto::encode_body(data)));
}

}  // namespace

std::optional<Routed> route_players(const WebRequest& request) {
    const auto path = request.path();
    if (path.starts_with(profile_path))
        return Query{std::bind_front(show_profile, proto::percent_decoded(path.substr(profile_path.size())))};
    if (path == "/api/players") return Query{std::bind_front(search_players, request.parameter("search").value_or(""))};
    if (path == "/api/me") return Query{show_my_data};
    if (path != "/api/leaderboard") return std::nullopt;
    const LeaderQuery query{.rule = read_word_parameter<Rule>(request, "rule").value_or(Rule::freestyle),
                            .engines = read_flag_parameter(request, "engines").value_or(false),
                            .circle = read_class_parameter(request)};
    return Query{std::bind_front(show_leaders, query)};
}

}  // namespace gomoku::server
