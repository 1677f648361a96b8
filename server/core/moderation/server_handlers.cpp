#include "proto/codes.hpp"
#include "proto/credentials.hpp"
#include "server/core/moderation/admin_handlers.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t most_listed_from_memory = 500;

/// For a part of a text, in any spelling.
class Search {
public:
    explicit Search(const std::optional<std::string>& wanted) : key_(proto::name_key(wanted.value_or(""))) {}

    bool finds(const std::string& text) const {
        return key_.empty() || proto::name_key(text).find(key_) != std::string::npos;
    }

private:
    std::string key_;
};

/// Sorts, and cuts the list to what a page can take.
void keep_the_first(auto& list, const Player& asker, auto order) {
    const std::size_t count = is_host(asker) ? list.size() : std::min(list.size(), most_listed_from_memory);
    std::ranges::partial_sort(list, list.begin() + static_cast<std::ptrdiff_t>(count), {}, order);
    list.resize(count);
}

}  // namespace

Verdict Handler<request::ListPresent>::serve() const {
    const Search search(request.search);
    const bool sees_addresses = is_admin(player());
    std::vector<const Caller*> callers = realm.players.callers();
    std::erase_if(callers, [&](const Caller* each) {
        return !search.finds(each->player->name) && !search.finds(to_string(each->player->id)) &&
               !(sees_addresses && search.finds(each->address));
    });
    proto::PresenceList list{.total = static_cast<int>(callers.size())};
    keep_the_first(callers, player(),
                   [](const Caller* each) { return std::tie(each->player->name, each->connection); });
    for (const Caller* each : callers) {
        proto::Presence& entry = list.players.emplace_back(proto::Presence{person_of(*each->player)});
        if (sees_addresses) entry.address = each->address;
        if (const Room* room = realm.rooms.followed_by(each->connection)) entry.room = room->code();
    }
    send(list);
    return std::nullopt;
}

Verdict Handler<request::ListRooms>::serve() const {
    const Search search(request.search);
    std::vector<const proto::RoomState*> states;
    for (const auto& [code, room] : realm.rooms.by_code()) {
        const proto::Seats& seats = room.state().seats;
        const auto finds_holder = [&](Seat seat) { return seats[seat] && search.finds(seats[seat]->name); };
        if (search.finds(code) || std::ranges::any_of(both_seats, finds_holder)) states.push_back(&room.state());
    }
    proto::RoomList list{.total = static_cast<int>(states.size())};
    keep_the_first(states, player(), [](const proto::RoomState* state) {
        return std::pair<bool, std::string_view>(state->status != Status::playing, state->code);
    });
    for (const auto* state : states) list.rooms.push_back({listing_of(*state), static_cast<int>(state->moves.size())});
    for (const auto& [code, entries] : realm.rooms.damaged()) list.damaged.push_back(printable(code));
    send(list);
    return std::nullopt;
}

Verdict Handler<request::ListActivity>::serve() const {
    send(realm.activity.latest());
    return std::nullopt;
}

Errand Handler<request::CloseRoom>::errand() const {
    const auto is_meant = [this](const auto& damaged) {
        return printable(damaged.first) == request.room || damaged.first == proto::parse_room_code(request.room);
    };
    const auto damaged = std::ranges::find_if(realm.rooms.damaged(), is_meant);
    const Room* room = realm.rooms.find(request.room);
    if (room == nullptr && damaged == realm.rooms.damaged().end())
        throw Refused(realm.rooms.no_such_room(request.room));
    return transaction(
        [code = room != nullptr ? room->code() : damaged->first, reason = request.reason](Ledger& ledger) {
            ledger.log({.act = proto::Act::close_room, .target = printable(code), .reason = reason.value_or("")});
            ledger.tell(RoomClosed{code});
        });
}

void Handler<request::DeleteGame>::run(const request::DeleteGame& request, Ledger& ledger) {
    if (!ledger.store().delete_game(request.game))
        throw Refused(proto::ErrorCode::no_such_game, "there is no finished game with that id");
    ledger.log(
        {.act = proto::Act::delete_game, .target = printable(request.game), .reason = request.reason.value_or("")});
}

void Handler<request::Announce>::run(const request::Announce& request, Ledger& ledger) {
    ledger.store().moderation().set_notice(request.text);
    ledger.log({.act = proto::Act::announce, .detail = request.text.value_or("")});
    ledger.tell(proto::Notice{request.text});
}

/// A backup holds every hash, so it is logged before it is made.
Errand Handler<request::MakeBackup>::errand() const {
    if (!realm.jobs.has_room(Lane::archiving, caller.address))
        throw Refused(proto::ErrorCode::unavailable, "a backup is being made already");
    return transaction([](Ledger& ledger) {
        ledger.log({.act = proto::Act::backup});
        ledger.result.next = {Lane::archiving, [](Ledger& next) { next.result.message = next.bench().back_up(); }};
    });
}

}  // namespace gomoku::server
