#include "proto/credentials.hpp"
#include "server/store/people/sql_people_store.hpp"

namespace gomoku::server {
namespace {

std::optional<std::int64_t> class_column(const Account& account) {
    return account.school_class ? std::optional(number_of(account.school_class->id)) : std::nullopt;
}

SecretHash read_hash(const Row& row, int column) {
    SecretHash hash{};
    std::ranges::copy(row.text(column).substr(0, hash.size()), hash.begin());
    return hash;
}

}  // namespace

std::optional<PlayerId> SqlAccountStore::find(std::string_view name) {
    const auto ids =
        select_ids<PlayerId>(driver_, "SELECT player FROM accounts WHERE name_key = $1", {proto::name_key(name)});
    return ids.empty() ? std::nullopt : std::optional(ids.front());
}

bool SqlAccountStore::is_retired(std::string_view name) {
    return !select_ids<int>(driver_, "SELECT 1 FROM retired_names WHERE name_key = $1", {proto::name_key(name)})
                .empty();
}

void SqlAccountStore::retire(std::string_view name) {
    driver_.change("INSERT INTO retired_names (name_key) VALUES ($1) ON CONFLICT (name_key) DO NOTHING",
                   {proto::name_key(name)});
}

std::vector<PlayerId> SqlAccountStore::find_namesakes(std::string_view name) {
    return select_ids<PlayerId>(driver_, "SELECT id FROM players WHERE name = $1 LIMIT 10", {name});
}

std::vector<PlayerId> SqlAccountStore::list(const AccountQuery& query) {
    constexpr std::string_view last_character = "\U0010FFFF";
    const std::string prefix = proto::name_key(query.prefix);
    // No key holds a control character, so this one is the very next after the cursor's.
    const std::string least = std::max(prefix, query.after ? proto::name_key(*query.after) + '\x01' : "");
    std::string sql = "SELECT player FROM accounts WHERE name_key >= $1 AND name_key < $2";
    if (query.only == proto::AccountGroup::pending) sql += " AND pending = 1";
    if (query.only == proto::AccountGroup::staff) sql += " AND (role <> 'member' OR teaches = 1)";
    return select_ids<PlayerId>(driver_, sql + " ORDER BY name_key LIMIT $3",
                                {least, std::string(prefix).append(last_character), number_of(query.most)});
}

std::vector<PlayerId> SqlAccountStore::engines_of(PlayerId owner) {
    return select_ids<PlayerId>(driver_, "SELECT player FROM accounts WHERE owner = $1", {number_of(owner)});
}

std::size_t SqlAccountStore::count_admins() {
    return select_ids<PlayerId>(driver_, "SELECT player FROM accounts WHERE role = 'admin'", {}).size();
}

void SqlAccountStore::create(const Player& player, const Account& account) {
    const std::int64_t id = number_of(player.id);
    driver_.change(
        "INSERT INTO players (id, name, kind, name_fixed_until_ms) VALUES ($1, $2, $3, $4) "
        "ON CONFLICT (id) DO UPDATE SET name = $2, kind = $3, name_fixed_until_ms = $4, unplayed_since_ns = NULL",
        {id, player.name, name_of(player.kind), number_of(WallTime::max())});
    driver_.change(
        "INSERT INTO accounts (player, name_key, role, pending, teaches, owner, class, made_ms) "
        "VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        {id, proto::name_key(player.name), name_of(account.role), number_of(account.is_pending),
         number_of(account.teaches), number_or_null(account.owner), class_column(account), number_of(account.made)});
    for (const std::string color : {"black", "white"}) {
        driver_.change(
            "INSERT INTO results (player, rule, color, won, drawn, lost) SELECT $1, rule, $2, "
            "count(CASE WHEN winner = $2 THEN 1 END), count(*) - count(winner), count(CASE WHEN winner <> $2 THEN 1 "
            "END) "
            "FROM games WHERE reason <> 'aborted' AND " +
                color + " = $1 GROUP BY rule",
            {id, color});
    }
}

void SqlAccountStore::update(PlayerId id, const Account& account) {
    driver_.change("UPDATE accounts SET role = $2, pending = $3, teaches = $4, class = $5 WHERE player = $1",
                   {number_of(id), name_of(account.role), number_of(account.is_pending), number_of(account.teaches),
                    class_column(account)});
    move_to_right_leaderboard(driver_, id);
}

void SqlAccountStore::remove(PlayerId id) {
    for (const std::string table : {"accounts", "blocks", "ratings", "rating_history", "results", "puzzle_ratings",
                                    "puzzle_tries", "task_results"})
        driver_.change("DELETE FROM " + table + " WHERE player = $1", {number_of(id)});
    driver_.change("UPDATE games SET black_account = 0 WHERE black = $1", {number_of(id)});
    driver_.change("UPDATE games SET white_account = 0 WHERE white = $1", {number_of(id)});
}

Credentials SqlAccountStore::credentials_of(PlayerId id) {
    Credentials credentials;
    driver_.select("SELECT password_hash, recovery_hash FROM accounts WHERE player = $1", {number_of(id)},
                   [&credentials](const Row& row) {
                       credentials.password_hash = row.text(0);
                       if (!row.is_null(1)) credentials.recovery_hash = read_hash(row, 1);
                   });
    return credentials;
}

void SqlAccountStore::set_credentials(PlayerId id, const Credentials& credentials) {
    const auto& recovery = credentials.recovery_hash;
    driver_.change("UPDATE accounts SET password_hash = $2, recovery_hash = $3 WHERE player = $1",
                   {number_of(id), credentials.password_hash, std::optional<Bytes>(recovery)});
}

void SqlAccountStore::rename(PlayerId id, const std::string& name, WallTime until) {
    driver_.change("UPDATE players SET name = $2, name_fixed_until_ms = $3 WHERE id = $1",
                   {number_of(id), name, number_of(until)});
    driver_.change("UPDATE accounts SET name_key = $2 WHERE player = $1", {number_of(id), proto::name_key(name)});
    driver_.change("UPDATE games SET black_name = $2 WHERE black = $1", {number_of(id), name});
    driver_.change("UPDATE games SET white_name = $2 WHERE white = $1", {number_of(id), name});
    driver_.change("UPDATE entrants SET name = $2 WHERE player = $1", {number_of(id), name});
}

std::vector<Token> SqlAccountStore::tokens_of(PlayerId id) {
    std::vector<Token> tokens;
    driver_.select("SELECT hash, device, made_ms, seen_ms FROM tokens WHERE player = $1", {number_of(id)},
                   [&tokens](const Row& row) {
                       tokens.push_back({read_hash(row, 0), std::string(row.text(1)), read_time_or_null(row, 2),
                                         read_time_or_null(row, 3)});
                   });
    std::ranges::sort(tokens, std::greater(), [](const Token& token) { return std::tie(token.seen, token.hash); });
    return tokens;
}

void SqlAccountStore::add_token(PlayerId id, const Token& token) {
    driver_.change(
        "INSERT INTO tokens (hash, player, device, made_ms, seen_ms) VALUES ($1, $2, $3, $4, $5)",
        {Bytes(token.hash), number_of(id), token.device, number_or_null(token.made), number_or_null(token.seen)});
}

void SqlAccountStore::remove_token(const SecretHash& hash) {
    driver_.change("DELETE FROM tokens WHERE hash = $1", {Bytes(hash)});
}

void SqlAccountStore::set_blocked(PlayerId id, PlayerId other, bool blocked) {
    driver_.change(blocked ? "INSERT INTO blocks (player, other) VALUES ($1, $2) ON CONFLICT (player, other) DO NOTHING"
                           : "DELETE FROM blocks WHERE player = $1 AND other = $2",
                   {number_of(id), number_of(other)});
}

}  // namespace gomoku::server
