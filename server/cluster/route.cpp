#include "server/cluster/route.hpp"

#include "common/overloaded.hpp"
#include "proto/codes.hpp"
#include "server/core/dispatch.hpp"

namespace gomoku::server {
namespace {

/// The front refuses what is no code.
Route to_room(const std::string& typed_code, bool is_repeatable) {
    const auto code = proto::parse_room_code(typed_code);
    return code ? Route{.place = shard_of_room(*code), .is_repeatable = is_repeatable} : Route();
}

/// A second one is stale, or finds its point taken or its offer gone.
bool cannot_count_twice(const request::Play& play) {
    return play.turn || play.game || std::holds_alternative<action::Move>(play.action) ||
           std::holds_alternative<action::Answer>(play.action);
}

Route to_watch(Interest interest, std::string_view key) {
    return {.place = shard_of_key(key), .begins = interest, .is_repeatable = true};
}

Route to_unwatch(Interest interest) {
    return {.place = interest, .ends = interest, .is_repeatable = true};
}

}  // namespace

Route route_of(const proto::Request& request, const Player& sender) {
    const Route in_room{Interest::room};
    const Route anywhere{Route::AtAnyShard()};
    const Overloaded find{
        [&](const request::Play& play) {
            return Route{.place = Interest::room, .is_repeatable = cannot_count_twice(play), .is_urgent = true};
        },
        [&](const request::Report&) { return in_room; },  // Its evidence is there.
        [&](const request::Create&) { return anywhere; },
        [&](const request::Join& join) { return to_room(join.room, true); },
        [&](const request::Peek& peek) { return to_room(peek.room, true); },
        [&](const request::Leave& leave) {
            return leave.room ? to_room(*leave.room, true) : Route{.place = Interest::room, .is_repeatable = true};
        },
        [&](const request::CloseRoom& close) { return to_room(close.room, false); },
        // Where the earlier challenge is, which it replaces.
        [&](const request::Challenge&) { return Route{shard_of_key(to_string(sender.id))}; },
        [&](const request::DeclineChallenge& decline) { return to_room(decline.room, false); },
        [&](const request::Seek& seek) {
            return Route{.place = shard_of_key(proto::encode_request(seek)), .begins = Interest::seek};
        },
        [&](const request::CancelSeek&) { return to_unwatch(Interest::seek); },
        [&](const request::CreateTournament&) { return anywhere; },
        [&](const request::ImportTournament& piece) {
            return piece.more ? Route() : Route{.place = Route::AtAnyShard(), .takes_upload = true};
        },
        [&](const request::WatchTournament& watch) { return to_watch(Interest::tournament, watch.tournament); },
        [&](const request::UnwatchTournament&) { return to_unwatch(Interest::tournament); },
        [&](const request::WatchStudy& watch) { return to_watch(Interest::study, watch.study); },
        [&](const request::UnwatchStudy&) { return to_unwatch(Interest::study); },
        [&](const request::ShowBoard&) { return Route{.place = Interest::study, .is_repeatable = true}; },
        [&](const auto& other) {
            if constexpr (requires { other.tournament; }) {
                return Route{shard_of_key(other.tournament)};
            } else {
                return is_for_followers(request) ? in_room : Route();
            }
        },
    };
    return std::visit(find, request);
}

}  // namespace gomoku::server
