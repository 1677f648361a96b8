#include "proto/json/writer.hpp"
#include "server/store/tournaments/sql_tournament_store.hpp"

namespace gomoku::server {
namespace {

namespace change = tournament_change;

struct ChangeWriter {
    Driver& driver;
    const std::string& id;

    void operator()(const change::Heading& saved) const {
        const proto::TournamentPlan& plan = saved.heading.plan;
        std::optional<std::int64_t> shelf = plan.class_id;
        if (!shelf && plan.settings.is_public) shelf = public_shelf;
        driver.post(
            "INSERT INTO tournaments (id, shelf, live, heading) VALUES ($1, $2, $3, $4) "
            "ON CONFLICT (id) DO UPDATE SET shelf = $2, live = $3, heading = $4",
            {id, shelf, number_of(saved.is_live), proto::json::encode(saved.heading)});
    }

    void operator()(const change::Entrant& saved) const {
        proto::Entrant details = saved.entrant;
        const std::string name = std::exchange(details.name, {});
        const auto player = details.player ? parse_player_id(*details.player) : std::nullopt;
        driver.post(
            "INSERT INTO entrants (tournament, number, player, name, details) VALUES ($1, $2, $3, $4, $5) "
            "ON CONFLICT (tournament, number) DO UPDATE SET name = $4, details = $5",
            {id, number_of(details.number), number_or_null(player), name, proto::json::encode(details)});
    }

    void operator()(const change::Round& saved) const {
        const std::int64_t round = saved.number;
        if (saved.byes) {
            driver.post(
                "INSERT INTO rounds (tournament, round, pairing) VALUES ($1, $2, $3) "
                "ON CONFLICT (tournament, round) DO UPDATE SET pairing = $3",
                {id, round, proto::json::encode(proto::Pairing{.byes = *saved.byes})});
        } else {
            driver.post("DELETE FROM rounds WHERE tournament = $1 AND round = $2", {id, round});
            driver.post("DELETE FROM boards WHERE tournament = $1 AND round = $2", {id, round});
        }
    }

    void operator()(const change::Game& saved) const {
        driver.post(
            "INSERT INTO boards (tournament, round, board, game) VALUES ($1, $2, $3, $4) "
            "ON CONFLICT (tournament, round, board) DO UPDATE SET game = $4",
            {id, number_of(saved.round), number_of(saved.game.board), proto::json::encode(saved.game)});
    }

    void operator()(const change::Appointment& saved) const {
        driver.post("DELETE FROM posts WHERE tournament = $1 AND player = $2", {id, number_of(saved.player)});
        if (!saved.post) return;
        driver.post("INSERT INTO posts (tournament, player, post) VALUES ($1, $2, $3)",
                    {id, number_of(saved.player), name_of(*saved.post)});
    }

    void operator()(const change::Ruling& saved) const {
        driver.post(
            "INSERT INTO rulings (tournament, number, actor, subject, ruling) VALUES ($1, $2, $3, $4, $5) "
            "ON CONFLICT (tournament, number) DO NOTHING",
            {id, number_of(saved.ruling.number), number_or_null(saved.by), number_or_null(saved.subject),
             proto::json::encode(saved.ruling)});
    }

    void operator()(const change::Ranks& saved) const {
        if (saved.ranks.empty()) driver.post("UPDATE entrants SET rank = NULL WHERE tournament = $1", {id});
        for (std::size_t index = 0; index < saved.ranks.size(); ++index) {
            driver.post("UPDATE entrants SET rank = $3 WHERE tournament = $1 AND number = $2",
                        {id, number_of(index + 1), number_of(saved.ranks[index])});
        }
    }

    void operator()(const change::Removal& /*removal*/) const {
        driver.post("DELETE FROM tournaments WHERE id = $1", {id});
        for (const std::string table : {"entrants", "rounds", "boards", "posts", "rulings"})
            driver.post("DELETE FROM " + table + " WHERE tournament = $1", {id});
    }
};

}  // namespace

void write_change(Driver& driver, const TournamentChange& change) {
    std::visit(ChangeWriter{driver, change.id}, change.change);
}

}  // namespace gomoku::server
