// Fills a data folder, for the benchmarks. Usage: fill-store FOLDER UNFINISHED_GAMES ARCHIVED_GAMES PLAYERS [ACCOUNTS]

#include <iostream>
#include <random>

#include "proto/codes.hpp"
#include "server/core/base/secrets.hpp"
#include "server/store/sql_store.hpp"
#include "server/store/sqlite/data_folder.hpp"
#include "tests/bench/endless_game.hpp"
#include "tests/bench/members.hpp"

namespace gomoku::server {
namespace {

constexpr int moves_per_game = 60;
constexpr std::size_t writes_per_batch = 100'000;

class Filler {
public:
    explicit Filler(Database& database) : store_(database) {}

    void add_players(std::int64_t count) {
        for (std::int64_t id = 0; id < count; ++id) {
            add(Arrival{{PlayerId{id}, "Ada"}, hash_secret(bench::token_of_member(id))});
            add(Debut{PlayerId{id}});
        }
    }

    /// They take the first ids. The archive's games are then theirs, and rated.
    void add_accounts(std::int64_t count) {
        accounts_ = count;
        for (std::int64_t id = 0; id < count; ++id)
            add(Arrival{{PlayerId{id}, "Ada"}, hash_secret(bench::token_of_member(id))});
        flush();
        store_.transact([&] {
            for (std::int64_t id = 0; id < count; ++id)
                store_.accounts().create({PlayerId{id}, bench::name_of_member(id)}, {});
        });
    }

    /// Lopsided, so that a page would be slow if it had to pass over games that do not match.
    void add_archive(std::int64_t count) {
        std::mt19937_64 random(1);
        const auto anybody = [&] { return PlayerId{1 + static_cast<std::int64_t>(random() % choose_crowd(random))}; };
        const auto today = std::chrono::floor<Duration>(std::chrono::system_clock::now());
        FinishedGame game{.move_times = std::vector(moves_per_game, Duration(5000)),
                          .result = {.reason = Reason::agreement}};
        for (int index = 0; index < moves_per_game; ++index) game.moves.emplace_back(bench::nth_move(index));
        for (std::int64_t number = 0; number < count; ++number) {
            const bool is_busy_players = number % 2 == 0;
            game.id = std::to_string(random());
            game.ended = today - std::chrono::seconds(count - number);
            game.black = {is_busy_players ? PlayerId{0} : anybody(), "Ada"};
            game.white = {anybody(), "Bo"};
            if (random() % 2 == 0) std::swap(game.black, game.white);
            game.settings.rule = random() % 100 == 0 ? Rule::renju : Rule::freestyle;
            game.settings.is_public = !is_busy_players || random() % 20 == 0;
            game.settings.rated = accounts_ > 0 && game.black.id != game.white.id;
            if (accounts_ > 0)
                game.result = {.winner = random() % 2 == 0 ? Color::black : Color::white, .reason = Reason::resign};
            add(game);
        }
    }

    /// All their moves are in the journal, interleaved as in real play: the slowest form to load.
    void add_unfinished(std::int64_t count) {
        Match match({});
        match.start({});
        for (std::int64_t room = 0; room < count; ++room) {
            RoomFacts facts{.code = proto::make_room_code(room), .game_id = "unfinished"};
            facts.holders = {Player{PlayerId{2 * room}, "Ada"}, Player{PlayerId{2 * room + 1}, "Bo"}};
            add(Checkpoint{facts, match.record()});
        }
        std::int64_t entries = 0;
        for (int index = 0; index < moves_per_game; ++index) {
            for (std::int64_t room = 0; room < count; ++room) {
                add(JournalEntry{EntryId{++entries},
                                 proto::make_room_code(room),
                                 {},
                                 both_seats.at(index % 2),
                                 action::Move{bench::nth_move(index)}});
            }
        }
    }

    void flush() { store_.commit(std::exchange(batch_, {})); }

private:
    /// With accounts, a fiftieth of them play half of the games, so that there are settled ratings too.
    std::uint64_t choose_crowd(std::mt19937_64& random) const {
        if (accounts_ == 0) return 20'000;
        return std::max<std::int64_t>(random() % 2 == 0 ? accounts_ / 50 : accounts_ - 1, 1);
    }

    void add(Write write) {
        batch_.writes.push_back(std::move(write));
        if (batch_.writes.size() == writes_per_batch) flush();
    }

    SqlStore store_;
    Batch batch_;
    std::int64_t accounts_ = 0;
};

}  // namespace
}  // namespace gomoku::server

int main(int argc, char** argv) {
    using namespace gomoku::server;
    try {
        const std::vector<std::string> arguments(argv + 1, argv + argc);
        if (arguments.size() != 4 && arguments.size() != 5)
            throw std::invalid_argument("give FOLDER UNFINISHED_GAMES ARCHIVED_GAMES PLAYERS [ACCOUNTS]");
        const DataFolder folder(arguments[0]);
        auto opened = folder.open();
        opened.database.execute("PRAGMA cache_size = -500000");  // In KiB. The indexes are written all over.
        Filler filler(opened.database);
        filler.add_players(std::stoll(arguments[3]));
        if (arguments.size() == 5) filler.add_accounts(std::stoll(arguments[4]));
        filler.add_archive(std::stoll(arguments[2]));
        filler.add_unfinished(std::stoll(arguments[1]));
        filler.flush();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "fill-store: " << error.what() << '\n';
        return 1;
    }
}
