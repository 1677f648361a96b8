#include "server/store/record_codec.hpp"
#include "server/store/sql_store.hpp"

namespace gomoku::server {
namespace {

void read_what_belongs_to(Account& account, std::int64_t id, Driver& driver) {
    driver.select("SELECT rule, rating, deviation, volatility, games, played_ms FROM ratings WHERE player = $1", {id},
                  [&account](const Row& row) { account.ratings[read_word<Rule>(row, 0)] = read_rating(row, 1); });
    const auto blocked = select_ids<PlayerId>(driver, "SELECT other FROM blocks WHERE player = $1", {id});
    account.blocked = {blocked.begin(), blocked.end()};
    const auto taught = select_ids<ClassId>(driver, "SELECT id FROM classes WHERE teacher = $1", {id});
    account.taught = {taught.begin(), taught.end()};
}

Account read_account(const Row& row, int first, Driver& driver) {
    Account account{.role = read_word<proto::AccountRole>(row, first),
                    .is_pending = row.integer(first + 1) == 1,
                    .teaches = row.integer(first + 2) == 1,
                    .made = read_time(row, first + 5),
                    .seen = read_time_or_null(row, first + 6)};
    if (!row.is_null(first + 3)) account.owner = PlayerId{row.integer(first + 3)};
    if (!row.is_null(first + 4)) account.school_class = SqlClassStore(driver).find(ClassId{row.integer(first + 4)});
    read_what_belongs_to(account, row.integer(0), driver);
    return account;
}

std::optional<KnownPlayer> select_player(Driver& driver, const std::string& condition, Parameter key) {
    std::optional<KnownPlayer> found;
    const auto read = [&](const Row& row) {
        const auto kind = from_name<proto::PlayerKind>(row.text(2)).value_or(proto::PlayerKind::human);
        found = {{PlayerId{row.integer(0)}, std::string(row.text(1)), kind}, row.is_null(3)};
        Standing standing{
            .mute = read_sanction(row, 5), .ban = read_sanction(row, 7), .name_fixed_until = read_time(row, 4)};
        if (!row.is_null(9)) standing.account = read_account(row, 9, driver);
        if (standing.account || standing.mute || standing.ban || row.integer(4) != 0)
            found->player.standing = std::make_shared<const Standing>(std::move(standing));
    };
    driver.select(
        "SELECT id, name, kind, unplayed_since_ns, name_fixed_until_ms, mutes.reason, mutes.until_ms, bans.reason, "
        "bans.until_ms, role, pending, teaches, owner, class, made_ms, seen_ms FROM players "
        "LEFT JOIN mutes ON mutes.target = 'p' || id LEFT JOIN bans ON bans.target = 'p' || id "
        "LEFT JOIN accounts ON accounts.player = id WHERE " +
            condition,
        {key}, read);
    return found;
}

}  // namespace

std::optional<KnownPlayer> SqlStore::find_player(PlayerId id) {
    return select_player(driver_, "id = $1", number_of(id));
}

std::optional<KnownPlayer> SqlStore::find_player_by_token(const SecretHash& token) {
    return select_player(driver_, "id = (SELECT tokens.player FROM tokens WHERE hash = $1)", Bytes(token));
}

/// One whose time is damaged is kept.
std::vector<UnplayedPlayer> SqlStore::list_unplayed_players(std::size_t most) {
    std::vector<UnplayedPlayer> players;
    driver_.select(
        "SELECT id, unplayed_since_ns FROM players WHERE unplayed_since_ns >= 0 ORDER BY unplayed_since_ns LIMIT $1",
        {number_of(most)}, [&players](const Row& row) {
            if (is_possible_time(row.integer(1)))
                players.push_back({PlayerId{row.integer(0)}, from_nanoseconds(row.integer(1))});
        });
    return players;
}

}  // namespace gomoku::server
