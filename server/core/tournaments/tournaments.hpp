#pragma once

#include "server/core/tournaments/gallery.hpp"
#include "server/core/tournaments/rounds.hpp"

namespace gomoku::server {

/// A state as HTTP last gave it. Only the browsing thread may look inside.
struct EncodedTournament {
    std::int64_t revision = -1;
    std::string text;
};

/// The tournaments that are in use, and what time does to them. All others are in the store alone.
class Tournaments final : public Timed {
public:
    /// An event that is neither live nor watched leaves memory after this long. No job that loads it takes that long,
    /// so none brings back what has changed since.
    static constexpr Duration idle_life = std::chrono::minutes(10);

    /// How often an arena pairs those who are waiting, and how many games it can have.
    static constexpr Duration arena_pulse = std::chrono::seconds(2);
    static constexpr std::size_t most_arena_games = 50'000;

    struct Surroundings {
        const Part& part;
        Effects& effects;
        Cluster& cluster;
        const Directory& directory;
        Journal& journal;
        Jobs& jobs;
        Players& players;
        Rooms& rooms;
    };

    explicit Tournaments(Surroundings around)
        : around_(around), boards_(around.rooms, around.players, around.cluster), gallery_(boards_, around.journal) {}

    /// Call this before the rooms are restored, since their games may end, and resume() after.
    void restore(std::vector<Tournament> saved, Instant now);
    void resume(Instant now);

    std::size_t size() const { return by_id_.size(); }
    const Boards& boards() const { return boards_; }
    Gallery& gallery() { return gallery_; }

    /// True if the store need not be asked: it is here, or has just been deleted.
    bool knows(const std::string& id) const { return by_id_.contains(id); }
    const Scorebook* find(const std::string& id) const;
    Scorebook* find(const std::string& id);

    /// Takes one from the store, unless it is known.
    void adopt(Tournament event, Instant now);

    Scorebook& create(const proto::TournamentPlan& plan, const Player& arbiter);

    /// Annuls its games under way.
    void remove(Scorebook& book, Instant now);

    /// Ends whatever was done with an event: does what follows from it, saves it, and tells those who watch.
    void settle(Scorebook& book, Instant now);

    /// Enters the result, if it is a tournament's game. It touches no room, so it may be called while one is settled.
    void note_end(const GameEnded& ended);

    /// Takes what the store now says of a player. One who can play no more is withdrawn.
    void refresh(const Player& player, Instant now);
    void withdraw_everywhere(PlayerId player, Instant now);

    /// Where HTTP keeps the text. Of events that are not here, only the last few are kept.
    std::shared_ptr<EncodedTournament> encoded(const std::string& id) const;
    void forget_encodings();

    std::optional<Instant> next_due() const override { return earliest({due_.next(), gallery_.next_due()}); }
    std::size_t count_deadlines() const override { return due_.size() + gallery_.count_deadlines(); }
    void run_due(Instant now) override;

private:
    struct Entry {
        std::optional<Scorebook> book;  ///< Nothing once it is deleted.
        Instant used;
        std::int64_t revision_when_used = 0;
        Instant calm_until;  ///< Nothing is paired by itself before.
        bool is_pairing = false;
        std::shared_ptr<EncodedTournament> encoded = std::make_shared<EncodedTournament>();
    };

    Scorebook& add(Tournament event);

    /// Counts it as used now if it is live or watched, or has changed unasked.
    void note_use(Entry& entry, Instant now) const;
    void follow_player(Scorebook& book, const Player& player) const;
    void advance(Entry& entry, Instant now);

    // In timekeeping.cpp.
    bool is_time_up(const Tournament& event) const;
    std::optional<Instant> pairing_time(const Entry& entry, Instant now) const;
    void pair_by_itself(Entry& entry, Instant now);
    void pair_arena(Entry& entry);
    void start_by_itself(Scorebook& book, const Draft& draft, Instant now) const;

    /// Runs the work, and then `take` if the event is still here.
    template <typename Result>
    void run_pairing(Entry& entry, Work<Result> work,
                     const std::function<void(Scorebook&, const Result&, Instant)>& take);

    Surroundings around_;
    Boards boards_;
    Gallery gallery_;
    std::unordered_map<std::string, Entry> by_id_;
    mutable std::map<std::string, std::shared_ptr<EncodedTournament>> encoded_elsewhere_;
    Timetable<std::string> due_;
};

}  // namespace gomoku::server
