#pragma once

#include "server/core/base/records.hpp"
#include "server/store/sqlite.hpp"

namespace gomoku::server {

/// Commits batches. Any one thread at a time may use it.
class Writer {
public:
    /// Precondition: the database has the current schema, and outlives the writer.
    explicit Writer(const Database& database);

    /// Returns once the batch would survive a power cut. Throws StoreError, having stored nothing.
    void commit(const Batch& batch);

private:
    void write(const JournalEntry& entry);
    void write(const Checkpoint& checkpoint);
    void write(const RemovedRoom& room);
    void write(const FinishedGame& game);
    void write(const StoredPlayer& player);
    void write(const ForgottenPlayer& player);
    void write(const BanChange& change);
    void write(const TimeMark& /*mark*/) {}
    void drop_entries(const std::vector<EntryId>& entries);

    const Database& database_;
    Statement set_time_;
    Statement add_entry_;
    Statement drop_entry_;
    Statement put_room_;
    Statement drop_room_;
    Statement add_game_;
    Statement put_player_;
    Statement drop_player_;
    Statement add_ban_;
    Statement drop_ban_;
};

}  // namespace gomoku::server
