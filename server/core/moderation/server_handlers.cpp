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
    proto::PresenceList list{realm.directory.presences()};
    std::erase_if(list.players, [&](const proto::Presence& each) {
        return !search.finds(each.person.name) && !search.finds(each.person.id) &&
               !(sees_addresses && search.finds(each.address.value()));
    });
    list.total = static_cast<int>(list.players.size());
    keep_the_first(list.players, player(),
                   [](const proto::Presence& each) { return std::tie(each.person.name, each.person.id, each.room); });
    if (!sees_addresses) {
        for (proto::Presence& each : list.players) each.address.reset();
    }
    send(list);
    return std::nullopt;
}

Verdict Handler<request::ListRooms>::serve() const {
    const Search search(request.search);
    std::vector<RoomCard> rooms = realm.directory.all_rooms();
    std::erase_if(rooms, [&](const RoomCard& room) {
        const proto::Seats& seats = room.listing.seats;
        const auto finds_holder = [&](Seat seat) { return seats[seat] && search.finds(seats[seat]->name); };
        return !search.finds(room.listing.code) && std::ranges::none_of(both_seats, finds_holder);
    });
    proto::RoomList list{.total = static_cast<int>(rooms.size())};
    keep_the_first(rooms, player(), [](const RoomCard& room) {
        return std::pair<bool, std::string_view>(!room.is_playing(), room.listing.code);
    });
    for (const RoomCard& room : rooms) list.rooms.push_back({room.listing, room.moves});
    for (const std::string& code : realm.directory.damaged_rooms()) list.damaged.push_back(printable(code));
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
    if (realm.part.is_front())  // Its link could lead to another server.
        throw Refused(proto::ErrorCode::not_permitted, "with several servers, use the backup command or pg_dump",
                      "several_servers");
    if (!realm.jobs.has_room(Lane::archiving, caller.address))
        throw Refused(proto::ErrorCode::unavailable, "a backup is being made already");
    return transaction([](Ledger& ledger) {
        ledger.log({.act = proto::Act::backup});
        ledger.result.next = {Lane::archiving, [](Ledger& next) { next.result.message = next.bench().back_up(); }};
    });
}

}  // namespace gomoku::server
