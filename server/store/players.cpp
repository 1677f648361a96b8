#include "server/store/record_codec.hpp"
#include "server/store/sql_store.hpp"

namespace gomoku::server {
namespace {

std::optional<KnownPlayer> select_player(Driver& driver, const std::string& condition, Parameter key) {
    std::optional<KnownPlayer> found;
    const auto read = [&found](const Row& row) {
        const auto kind = from_name<proto::PlayerKind>(row.text(2)).value_or(proto::PlayerKind::human);
        found = {{PlayerId{row.integer(0)}, std::string(row.text(1)), kind}, row.is_null(3)};
    };
    driver.select("SELECT id, name, kind, unplayed_since_ns FROM players WHERE " + condition, {key}, read);
    return found;
}

}  // namespace

std::optional<KnownPlayer> SqlStore::find_player(PlayerId id) {
    return select_player(driver_, "id = $1", number_of(id));
}

std::optional<KnownPlayer> SqlStore::find_player_by_token(const SecretHash& token) {
    return select_player(driver_, "id = (SELECT player FROM tokens WHERE hash = $1)", Bytes(token));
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
