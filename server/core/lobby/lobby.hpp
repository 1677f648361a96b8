#pragma once

#include <functional>
#include <map>
#include <unordered_map>

#include "server/core/lobby/live_list.hpp"
#include "server/core/lobby/viewers.hpp"

namespace gomoku::server {

/// Each circle's list of public rooms, newest first, and the connections that watch a page of it or the live games.
class Lobby {
public:
    static constexpr std::size_t page_size = 50;

    /// A place in the list, which stays valid while rooms come and go. A page holds the rooms below its cursor.
    enum class Cursor : std::uint64_t {};

    /// No text means the first page. Nothing if the text is not a cursor.
    static std::optional<Cursor> parse_cursor(const std::optional<std::string>& text);

    explicit Lobby(Journal& journal) : journal_(journal) {}

    /// Encodes only the entries that have changed since they were last wanted. The texts last until the next change.
    proto::EncodedPage page(Circle circle, Cursor cursor) const;

    /// Adds a room or brings its entry up to date. The state must stay where it is until unlist().
    /// The pages change only once that is stored, so that they can be shown at any moment.
    void list(const proto::RoomState& room, Circle circle);
    void unlist(const std::string& code);

    // For a front, whose rooms are elsewhere, and stored already.
    void put(const proto::Listing& listing, Circle circle, Cursor cursor);
    void erase(const std::string& code);
    void set_shown_games(Shard shard, std::vector<ShownGame> games);

    /// What a shard has for that.
    std::vector<ShownGame> shown_games() const;

    /// The board of a listed room may have changed.
    void note_play() { games_changed_ = true; }

    /// Sends the page now, and anew when it changes. A connection watches one page at a time.
    void watch(ConnectionId connection, Circle circle, Cursor cursor, bool with_live_games);
    void unwatch(ConnectionId connection);

    /// Changes are gathered, so that a busy server sends each page once for many of them.
    bool has_unannounced_changes() const {
        return (pages_changed_ && !watched_.empty()) || (games_changed_ && !live_viewers_.empty());
    }

    /// A round of announcements takes a few pages at a time, so that other inputs get their turn in between.
    void begin_announcing();
    bool is_announcing() const { return !due_.empty(); }
    void announce_some();

private:
    struct Entry {
        proto::Listing listing;
        mutable std::string text;  ///< Empty until it is wanted.
    };

    using Place = std::pair<Circle, Cursor>;

    void remove_live_game(const std::string& code);
    SharedText live_games_of(Circle circle) const;

    Journal& journal_;
    std::map<Place, Entry, std::greater<>> listings_;
    std::unordered_map<std::string, Place> place_of_;
    std::uint64_t listed_ = 0;
    std::map<Place, Viewers> watched_;
    std::set<Place> due_;  ///< The watched pages that this round has yet to look at.
    std::unordered_map<ConnectionId, Place> page_of_;
    bool pages_changed_ = false;

    std::map<Circle, LiveList> live_;
    std::unordered_map<std::string, ClassId> class_of_room_;  ///< Of those that are a class's.
    std::map<Shard, std::vector<ShownGame>> shown_elsewhere_;
    std::map<Circle, Viewers> live_viewers_;
    bool games_changed_ = false;
};

}  // namespace gomoku::server
