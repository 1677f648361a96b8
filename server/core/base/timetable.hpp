#pragma once

#include <optional>
#include <set>
#include <unordered_map>

#include "common/time.hpp"

namespace gomoku::server {

/// One time for each key, with the earliest at hand.
template <typename Key>
class Timetable {
public:
    std::size_t size() const { return time_of_.size(); }
    std::optional<Instant> next() const { return order_.empty() ? std::nullopt : std::optional(order_.begin()->first); }

    void set(const Key& key, Instant time) {
        remove(key);
        time_of_.emplace(key, time);
        order_.emplace(time, key);
    }

    /// Leaves an earlier time as it is, which spares the work for a deadline that keeps receding.
    void set_no_later_than(const Key& key, Instant time) {
        const auto found = time_of_.find(key);
        if (found == time_of_.end() || time < found->second) set(key, time);
    }

    void remove(const Key& key) {
        if (const auto entry = time_of_.extract(key)) order_.erase({entry.mapped(), key});
    }

    /// Removes and gives the earliest key, if its time has come.
    std::optional<Key> take_due(Instant now) {
        if (order_.empty() || order_.begin()->first > now) return std::nullopt;
        Key key = order_.begin()->second;
        remove(key);
        return key;
    }

private:
    std::unordered_map<Key, Instant> time_of_;
    std::set<std::pair<Instant, Key>> order_;
};

/// Clears the timer if its time has come.
inline bool fires(std::optional<Instant>& timer, Instant now) {
    if (!timer || *timer > now) return false;
    timer.reset();
    return true;
}

}  // namespace gomoku::server
