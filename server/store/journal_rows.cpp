#include "server/store/journal_rows.hpp"

#include "server/store/columns.hpp"
#include "server/store/record_codec.hpp"

namespace gomoku::server {
namespace {

/// One statement in a few sizes, so that any number of rows needs few texts to be prepared.
class ForManyRows {
public:
    ForManyRows(const std::string& before, std::size_t width, const std::string& after) : width_(width) {
        for (const std::size_t rows : {16, 4, 1}) {
            std::string sql = before;
            for (std::size_t row = 0; row < rows; ++row)
                sql.append(row == 0 ? "" : ", ").append(placeholders(width, 1 + row * width));
            sizes_.emplace_back(rows, sql + after);
        }
    }

    void post(Driver& driver, std::span<const Parameter> values) const {
        for (const auto& [rows, sql] : sizes_) {
            for (const std::size_t count = rows * width_; values.size() >= count; values = values.subspan(count))
                driver.post(sql, Parameters(values.first(count)));
        }
    }

private:
    std::size_t width_;
    std::vector<std::pair<std::size_t, std::string>> sizes_;
};

}  // namespace

void add_entries(Driver& driver, const std::vector<const JournalEntry*>& entries) {
    static const ForManyRows insert("INSERT INTO journal (id, room, time_ns, seat, action, lag_ms) VALUES ", 6,
                                    " ON CONFLICT (id) DO NOTHING");
    std::vector<std::string> actions;
    actions.reserve(entries.size());  // The values point into it.
    std::vector<Parameter> values;
    for (const JournalEntry* entry : entries) {
        values.insert(values.end(),
                      {number_of(entry->id), entry->room, to_nanoseconds(entry->time), number_of(entry->seat),
                       actions.emplace_back(encode_action(entry->action)), entry->lag.count()});
    }
    insert.post(driver, values);
}

void drop_entries(Driver& driver, const std::vector<EntryId>& entries) {
    static const ForManyRows remove("DELETE FROM journal WHERE id IN (", 1, ")");
    std::vector<Parameter> ids;
    ids.reserve(entries.size());
    for (const EntryId entry : entries) ids.emplace_back(number_of(entry));
    remove.post(driver, ids);
}

}  // namespace gomoku::server
