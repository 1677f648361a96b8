#include <limits>

#include "proto/json/reader.hpp"
#include "server/store/tournaments/sql_tournament_store.hpp"

namespace gomoku::server {
namespace {

template <typename T>
T read_json(const Row& row, int column) {
    try {
        const proto::json::Value object = proto::json::parse_object(row.text(column));
        return proto::json::read_as<T>({&object, "a row"});
    } catch (const proto::json::Fault& fault) {
        throw StoreError(fault.what());
    }
}

void require(bool holds) {
    if (!holds) throw StoreError("its parts contradict each other");
}

/// Checks what the rest of the server takes for granted.
void check_lists(const Tournament& event) {
    const auto exists = [&](int entrant) { return entrant >= 1 && entrant <= std::ssize(event.entrants); };
    const proto::TournamentHeading& heading = event.heading;
    require(heading.entrant_count == std::ssize(event.entrants) && heading.round == std::ssize(event.rounds));
    require(heading.started.has_value() == !event.rounds.empty());
    for (const proto::Entrant& entrant : event.entrants) require(entrant.player.has_value() == heading.plan.is_online);
    for (const proto::Pairing& round : event.rounds) {
        for (const tournament::Bye& bye : round.byes) require(exists(bye.entrant));
        for (const proto::PairedGame& game : round.games)
            require(exists(game.opener) && exists(game.other) && game.opener != game.other);
    }
}

std::optional<std::string> text_or_null(const Row& row, int column) {
    return row.is_null(column) ? std::nullopt : std::optional<std::string>(row.text(column));
}

}  // namespace

std::optional<Tournament> SqlTournamentStore::find(const std::string& id, Depth depth) {
    std::optional<Tournament> found;
    const auto read = [&](const Row& row) {
        Tournament& event = found.emplace();
        event.heading = read_json<proto::TournamentHeading>(row, 0);
        require(event.heading.id == id && is_known(event.heading.plan.settings));
        read_posts(event);
        if (depth >= Depth::lists) read_lists(event);
        if (depth < Depth::players) return;
        for (const proto::Entrant& entrant : event.entrants) {
            if (entrant.player) add_player(event, parse_player_id(*entrant.player));
        }
    };
    try {
        driver_.read_together([&] { driver_.select("SELECT heading FROM tournaments WHERE id = $1", {id}, read); });
    } catch (const DatabaseFailure&) {
        throw;
    } catch (const StoreError& error) {
        throw StoreError("tournament " + printable(id) + " is damaged: " + error.what());
    }
    return found;
}

void SqlTournamentStore::read_posts(Tournament& event) {
    driver_.select("SELECT player, post FROM posts WHERE tournament = $1", {event.heading.id}, [&](const Row& row) {
        event.posts[PlayerId{row.integer(0)}] = read_word<Post>(row, 1);
        add_player(event, PlayerId{row.integer(0)});
    });
}

void SqlTournamentStore::read_lists(Tournament& event) {
    const std::string& id = event.heading.id;
    driver_.select("SELECT details, name FROM entrants WHERE tournament = $1 ORDER BY number", {id},
                   [&](const Row& row) {
                       proto::Entrant& entrant = event.entrants.emplace_back(read_json<proto::Entrant>(row, 0));
                       entrant.name = row.text(1);
                       require(entrant.number == std::ssize(event.entrants));
                   });
    driver_.select("SELECT pairing FROM rounds WHERE tournament = $1 ORDER BY round", {id},
                   [&](const Row& row) { event.rounds.push_back(read_json<proto::Pairing>(row, 0)); });
    driver_.select("SELECT game, round FROM boards WHERE tournament = $1 ORDER BY round, board", {id},
                   [&](const Row& row) {
                       require(row.integer(1) >= 1 && row.integer(1) <= std::ssize(event.rounds));
                       std::vector<proto::PairedGame>& games = event.rounds[row.integer(1) - 1].games;
                       games.push_back(read_json<proto::PairedGame>(row, 0));
                       require(games.back().board == std::ssize(games));
                   });
    check_lists(event);
}

void SqlTournamentStore::add_player(Tournament& event, std::optional<PlayerId> id) {
    const auto known = id ? store_.find_player(*id) : std::nullopt;
    if (!known) throw StoreError("one of its players is missing");
    event.players.emplace(known->player.id, known->player);
}

proto::TournamentLog SqlTournamentStore::log_of(const std::string& id, int before) {
    proto::TournamentLog page;
    driver_.select(
        "SELECT ruling, (SELECT name FROM players WHERE id = actor), (SELECT name FROM players WHERE id = subject) "
        "FROM rulings WHERE tournament = $1 AND number < $2 ORDER BY number DESC LIMIT $3",
        {id, number_of(before), number_of(rulings_per_page)}, [&page](const Row& row) {
            proto::Ruling& ruling = page.log.emplace_back(read_json<proto::Ruling>(row, 0));
            ruling.by = text_or_null(row, 1);
            ruling.subject = text_or_null(row, 2);
        });
    return page;
}

/// Merges one stretch for each list that is asked for. A player's are few, so they are all looked at.
proto::TournamentPage SqlTournamentStore::list(const TournamentQuery& query) {
    std::set<std::int64_t> shelves;
    if (query.with_public) shelves.insert(public_shelf);
    for (const ClassId each : query.classes) shelves.insert(number_of(each));
    const std::int64_t before = query.cursor.value_or(std::numeric_limits<std::int64_t>::max());

    std::map<std::int64_t, std::optional<int>, std::greater<>> ranks_by_number;
    const auto note = [&](const Row& row) {
        if (!query.with_unlisted && (row.is_null(1) || !shelves.contains(row.integer(1)))) return;
        std::optional<int>& rank = ranks_by_number[row.integer(0)];
        if (!row.is_null(2)) rank = static_cast<int>(row.integer(2));
    };
    if (query.player) {
        driver_.select(
            "SELECT tournaments.number, shelf, rank FROM entrants JOIN tournaments ON id = tournament "
            "WHERE player = $1 AND tournaments.number < $2 UNION ALL "
            "SELECT number, shelf, NULL FROM posts JOIN tournaments ON id = tournament "
            "WHERE player = $1 AND number < $2 AND post <> 'applicant'",
            {number_of(*query.player), before}, note);
    }
    for (const std::int64_t shelf : query.player ? std::set<std::int64_t>() : shelves) {
        driver_.select(
            "SELECT number, shelf, NULL FROM tournaments WHERE shelf = $1 AND number < $2 ORDER BY number DESC LIMIT "
            "$3",
            {shelf, before, number_of(tournaments_per_page + 1)}, note);
    }

    proto::TournamentPage page;
    for (const auto& [number, rank] : ranks_by_number) {
        if (page.tournaments.size() == tournaments_per_page) {
            page.next = std::to_string(number + 1);
            break;
        }
        proto::ListedTournament listed{.rank = rank};
        driver_.select("SELECT heading FROM tournaments WHERE number = $1", {number}, [&](const Row& row) {
            listed.heading = read_json<proto::TournamentHeading>(row, 0);
            page.tournaments.push_back(listed);
        });
    }
    return page;
}

void SqlTournamentStore::load_live(Saved& saved) {
    driver_.select("SELECT id FROM tournaments WHERE live = 1 ORDER BY number", {}, [&](const Row& row) {
        if (saved.part.is_shard() && shard_of_key(row.text(0)) != saved.part.lease.shard) return;
        try {
            saved.tournaments.push_back(find(std::string(row.text(0)), Depth::players).value());
        } catch (const DatabaseFailure&) {
            throw;
        } catch (const StoreError& error) {
            saved.damage.emplace_back(error.what());
        }
    });
}

}  // namespace gomoku::server
