#pragma once

#include "server/core/base/records.hpp"

namespace gomoku::server {

/// A wake-up and a sync cost several times as much as the move that they serve. So while the moves of different rooms
/// come close together, commits keep a beat, and the moves in between share one. A lone game never waits.
class CommitBeat {
public:
    static constexpr Duration interval{4};

    void note_commit(const Batch& batch, Instant now) {
        bool has_company = false;
        for (const Write& write : batch.writes) {
            const auto* entry = std::get_if<JournalEntry>(&write);
            if (entry == nullptr || entry->room == last_room_) continue;
            has_company = true;
            last_room_ = entry->room;
        }
        is_kept_ = has_company && now < last_commit_ + 2 * interval;
        last_commit_ = now;
    }

    /// When the next commit should begin, if not as soon as there is something to store.
    std::optional<Instant> next() const { return is_kept_ ? std::optional(last_commit_ + interval) : std::nullopt; }

private:
    std::string last_room_;
    Instant last_commit_ = Instant::min();
    bool is_kept_ = false;
};

}  // namespace gomoku::server
