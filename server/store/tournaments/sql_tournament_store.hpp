#pragma once

#include "server/store/columns.hpp"

namespace gomoku::server {

/// In reading.cpp.
class SqlTournamentStore final : public TournamentStore {
public:
    /// `store` is asked for players.
    SqlTournamentStore(Driver& driver, Store& store) : driver_(driver), store_(store) {}

    std::optional<Tournament> find(const std::string& id, Depth depth) override;
    proto::TournamentLog log_of(const std::string& id, int before) override;
    proto::TournamentPage list(const TournamentQuery& query) override;

    /// Adds the live ones, and a line for each of them that is damaged.
    void load_live(Saved& saved);

private:
    void read_posts(Tournament& event);
    void read_lists(Tournament& event);
    void add_player(Tournament& event, std::optional<PlayerId> id);

    Driver& driver_;
    Store& store_;
};

/// In writing.cpp. It may be repeated.
void write_change(Driver& driver, const TournamentChange& change);

/// The column `shelf`: whose list an event is in.
inline constexpr std::int64_t public_shelf = 0;

}  // namespace gomoku::server
