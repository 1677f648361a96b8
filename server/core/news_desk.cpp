#include "server/core/news_desk.hpp"

#include "server/core/base/secrets.hpp"
#include "server/core/study/study_hall.hpp"

namespace gomoku::server {
namespace {

struct NewsDesk {
    Realm& realm;
    std::optional<ConnectionId> asker;
    std::optional<ConnectionId> told_by_answer;  ///< It needs no other `account`.
    Instant now;

    void operator()(const PlayerChanged& news) const {
        const Player& player = news.player;
        if (is_admin(player)) realm.setup_code.reset();
        const std::optional<Player> before = realm.players.refresh(player, realm.effects.wall_time());
        refresh_rooms(player);
        realm.tournaments.refresh(player, now);
        if (player.ban_at(realm.effects.wall_time())) {
            enforce_ban(player.id);
        } else if (before) {
            tell_connections(*before, *realm.players.find(player.id));
        }
    }

    void operator()(const NameRemoved& news) const {
        realm.activity.rename(news.player, news.name);
        realm.rooms.rename_in_chat(news.player, news.name);
        realm.tournaments.forget_encodings();
    }

    void operator()(const AccountDeleted& news) const {
        realm.tournaments.withdraw_everywhere(news.player, now);
        for (const std::string& code : rooms_awaiting(news.player))
            realm.rooms.close(code, proto::CloseReason::declined);
        for (const std::string& code : realm.players.seats_of(news.player)) {
            Room& room = *realm.rooms.find(code);
            room.evict(news.player, now);
            realm.rooms.settle(room, now);
        }
    }

    void operator()(const TokenEnded& news) const {
        realm.players.note_change(news.player);
        for (Caller* caller : realm.players.callers_of(news.player)) {
            if (hash_secret(caller->token) != news.token || std::exchange(caller->is_signed_out, true)) continue;
            realm.seeks.remove(caller->connection);
            realm.signed_out.insert(caller->connection);
        }
    }

    void operator()(const PasswordTried& news) const {
        if (news.was_right) {
            realm.guesses.acquit(news.name, news.address);
        } else {
            // What is no account's name may be a password in the wrong field.
            const Player meant{news.owner.value_or(PlayerId()), proto::parse_name(news.name).value_or("")};
            realm.activity.note(proto::HappeningKind::refused_login, {news.owner ? &meant : nullptr}, news.address);
        }
    }

    void operator()(const GameRated& news) const {
        Room* room = realm.rooms.find(news.room);
        if (room == nullptr || room->state().game != news.game) return;
        room->show_rating_changes(news.change_of_black, news.change_of_white, now);
        realm.rooms.settle(*room, now);
    }

    void operator()(const AddressBanChanged& news) const {
        realm.gatekeeper.set_ban(news.address, news.ban);
        if (!news.ban) return;
        for (const Caller* caller : realm.players.callers()) {
            if (caller->address == news.address) realm.effects.expel(caller->connection, "banned");
        }
    }

    void operator()(const RoomClosed& news) const {
        if (realm.rooms.damaged().contains(news.code)) {
            realm.rooms.discard_damaged(news.code);
        } else if (realm.rooms.by_code().contains(news.code)) {
            realm.rooms.close(news.code, proto::CloseReason::admin);
        }
    }

    void operator()(const StudyNews& news) const { realm.study->classrooms.tell(news, asker); }

    void operator()(const proto::Notice& notice) const {
        realm.notice = notice.text;
        Crowd everyone;
        for (const Caller* caller : realm.players.callers()) everyone.push_back(caller->connection);
        realm.journal.send_to_crowd(std::move(everyone), serialise(notice));
    }

    void operator()(const proto::LogEntry& entry) const { realm.activity.note_act(entry); }

private:
    /// A front has the invitations, but not their rooms.
    std::vector<std::string> rooms_awaiting(PlayerId player) const {
        return realm.part.is_front() ? std::vector<std::string>() : realm.invitations.rooms_for(player);
    }

    void refresh_rooms(const Player& player) const {
        std::vector<std::string> codes = realm.players.seats_of(player.id);
        std::ranges::copy(rooms_awaiting(player.id), std::back_inserter(codes));
        for (const std::string& code : codes) {
            Room& room = *realm.rooms.find(code);
            const Circle circle = room.table().facts().circle;
            room.refresh(player, now);
            if (room.table().facts().circle != circle) expel_outsiders(room);
            if (room.table().is_invitation_void()) {
                realm.rooms.close(code, proto::CloseReason::declined);
            } else {
                realm.rooms.settle(room, now);
            }
        }
    }

    void expel_outsiders(const Room& room) const {
        const Audience& audience = room.broadcast().audience();
        for (const PlayerId id : audience.players()) {
            if (room.table().admits(*realm.players.find(id))) continue;
            for (const ConnectionId connection : audience.connections_of(id))
                realm.effects.expel(connection, "the room is now a class's");
        }
    }

    /// Nobody should come to play a banned player, or have to read that name in the list.
    void enforce_ban(PlayerId player) const {
        for (const std::string& code : realm.players.seats_of(player)) {
            const Table& table = realm.rooms.by_code().at(code).table();
            if (!table.holder_of(Seat::first) || !table.holder_of(Seat::second))
                realm.rooms.close(code, proto::CloseReason::admin);
        }
        for (const Caller* caller : realm.players.callers_of(player)) realm.effects.expel(caller->connection, "banned");
    }

    void tell_connections(const Player& before, const Player& player) const {
        const SharedText message = serialise(realm.describe_account(player));
        const bool is_news = *message != *serialise(realm.describe_account(before));
        for (const Caller* caller : realm.players.callers_of(player.id)) {
            if (is_news && caller->connection != told_by_answer) realm.journal.send(caller->connection, message);
            if (before.name != player.name || before.is_member() != player.is_member())
                realm.cluster.note_presence(*caller);
            if (circle_of(before) == circle_of(player)) continue;
            // What it watches and seeks belongs to the old circle, and every client knows how to start anew.
            realm.seeks.remove(caller->connection);
            realm.effects.expel(caller->connection, "the class has changed");
        }
    }
};

}  // namespace

void take_news(Realm& realm, const ErrandResult& result, std::optional<ConnectionId> asker, Instant now) {
    const bool answers_with_account = result.message && std::holds_alternative<proto::AccountChanged>(*result.message);
    const NewsDesk desk{realm, asker, answers_with_account ? asker : std::nullopt, now};
    for (const News& news : result.news) std::visit(desk, news);
}

}  // namespace gomoku::server
