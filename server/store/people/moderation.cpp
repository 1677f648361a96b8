#include <limits>

#include "server/store/people/sql_people_store.hpp"
#include "server/store/record_codec.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t reports_per_page = 20;
constexpr std::size_t acts_per_page = 100;
constexpr std::int64_t most_of_one_player = 1000;

std::int64_t below(std::optional<std::int64_t> cursor) {
    return cursor.value_or(std::numeric_limits<std::int64_t>::max());
}

void set_sanction(Driver& driver, const std::string& table, const std::string& target,
                  const std::optional<proto::Sanction>& sanction) {
    driver.change("DELETE FROM " + table + " WHERE target = $1", {target});
    if (!sanction) return;
    driver.change("INSERT INTO " + table + " (target, reason, until_ms) VALUES ($1, $2, $3)",
                  {target, sanction->reason, number_or_null(sanction->until)});
}

std::vector<proto::SanctionEntry> select_sanctions(Driver& driver, const std::string& table, WallTime time,
                                                   std::size_t most) {
    std::vector<proto::SanctionEntry> entries;
    const auto read = [&](const Row& row) {
        entries.push_back({.target = std::string(row.text(0)), .sanction = read_sanction(row, 1).value()});
        if (const auto id = parse_player_id(row.text(0))) {
            driver.select("SELECT name FROM players WHERE id = $1", {number_of(*id)},
                          [&entries](const Row& player) { entries.back().name = player.text(0); });
        }
    };
    driver.select("SELECT target, reason, until_ms FROM " + table +
                      " WHERE target > '' AND (until_ms IS NULL OR until_ms > $1) ORDER BY target LIMIT $2",
                  {number_of(time), number_of(most)}, read);
    return entries;
}

std::vector<proto::FiledReport> select_reports(Driver& driver, const std::string& condition, Parameters parameters) {
    std::vector<proto::FiledReport> reports;
    driver.select("SELECT id, closed, report FROM reports WHERE " + condition, parameters, [&reports](const Row& row) {
        proto::FiledReport& report = reports.emplace_back(decode_report(row.text(2)));
        report.id = row.integer(0);
        report.is_closed = row.integer(1) == 1;
    });
    return reports;
}

proto::LogEntry read_act(const Row& row) {
    const auto text = [&row](int column) { return std::string(row.text(column)); };
    return {.time = read_time(row, 1),
            .by = row.is_null(2) ? std::nullopt : std::optional(text(2)),
            .by_name = text(3),
            .act = proto::Open<proto::Act>::from_word(row.text(4)),
            .target = text(5),
            .target_name = text(6),
            .detail = text(7),
            .reason = text(8),
            .until = read_time_or_null(row, 9)};
}

proto::LogPage select_acts(Driver& driver, const std::string& condition, Parameter key, std::size_t most) {
    proto::LogPage page;
    std::int64_t last = 0;
    const auto read = [&](const Row& row) {
        if (page.entries.size() == most) {
            page.next = last;
        } else {
            page.entries.push_back(read_act(row));
            last = row.integer(0);
        }
    };
    driver.select(
        "SELECT id, time_ms, actor, actor_name, act, target, target_name, detail, reason, until_ms FROM acts WHERE " +
            condition + " ORDER BY id DESC LIMIT $2",
        {key, number_of(most + 1)}, read);
    return page;
}

}  // namespace

void SqlModerationStore::set_ban(const std::string& target, const std::optional<proto::Sanction>& ban) {
    set_sanction(driver_, "bans", target, ban);
}

void SqlModerationStore::set_mute(PlayerId id, const std::optional<proto::Sanction>& mute) {
    set_sanction(driver_, "mutes", to_string(id), mute);
}

std::optional<proto::Sanction> SqlModerationStore::find_ban(const std::string& target) {
    std::optional<proto::Sanction> ban;
    driver_.select("SELECT reason, until_ms FROM bans WHERE target = $1", {target},
                   [&ban](const Row& row) { ban = read_sanction(row, 0); });
    return ban;
}

proto::SanctionList SqlModerationStore::list_sanctions(WallTime time, std::size_t most) {
    return {select_sanctions(driver_, "bans", time, most), select_sanctions(driver_, "mutes", time, most)};
}

void SqlModerationStore::file(const proto::FiledReport& report) {
    const auto id = select_ids<std::int64_t>(
        driver_, "INSERT INTO reports (closed, reporter, subject, report) VALUES (0, $1, $2, $3) RETURNING id",
        {report.reporter.id, report.subject.id, encode_report(report)});
    driver_.change("DELETE FROM reports WHERE id <= $1", {id.at(0) - most_reports_and_acts});
}

proto::ReportList SqlModerationStore::list_reports(bool closed, std::optional<std::int64_t> cursor) {
    proto::ReportList list{select_reports(driver_, "closed = $1 AND id < $2 ORDER BY id DESC LIMIT $3",
                                          {number_of(closed), below(cursor), number_of(reports_per_page + 1)})};
    if (list.reports.size() > reports_per_page) {
        list.reports.pop_back();
        list.next = list.reports.back().id;
    }
    return list;
}

std::vector<proto::FiledReport> SqlModerationStore::reports_by(PlayerId reporter) {
    return select_reports(driver_, "reporter = $1 ORDER BY id DESC LIMIT $2",
                          {to_string(reporter), most_of_one_player});
}

std::optional<proto::Person> SqlModerationStore::close_report(std::int64_t id) {
    if (driver_.change("UPDATE reports SET closed = 1 WHERE id = $1 AND closed = 0", {id}) == 0) return std::nullopt;
    return select_reports(driver_, "id = $1", {id}).at(0).subject;
}

void SqlModerationStore::log(const proto::LogEntry& entry) {
    const auto id = select_ids<std::int64_t>(
        driver_,
        "INSERT INTO acts (time_ms, actor, actor_name, act, target, target_name, detail, reason, until_ms) "
        "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) RETURNING id",
        {number_of(entry.time), std::optional<std::string_view>(entry.by), entry.by_name, entry.act.word(),
         entry.target, entry.target_name, entry.detail, entry.reason, number_or_null(entry.until)});
    driver_.change("DELETE FROM acts WHERE id <= $1", {id.at(0) - most_reports_and_acts});
}

proto::LogPage SqlModerationStore::list_log(std::optional<std::int64_t> cursor) {
    return select_acts(driver_, "id < $1", below(cursor), acts_per_page);
}

std::vector<proto::LogEntry> SqlModerationStore::log_about(PlayerId id) {
    return select_acts(driver_, "target = $1", to_string(id), most_of_one_player).entries;
}

void SqlModerationStore::forget(PlayerId id) {
    const std::string player = to_string(id);
    driver_.change("DELETE FROM reports WHERE reporter = $1 OR subject = $1", {player});
    driver_.change("UPDATE acts SET actor_name = $2 WHERE actor = $1", {player, anonymous_name});
    driver_.change(
        "UPDATE acts SET target_name = $2, detail = CASE WHEN act = 'rename' THEN $2 ELSE detail END WHERE target = $1",
        {player, anonymous_name});
}

void SqlModerationStore::set_notice(const std::optional<std::string>& text) {
    driver_.change("INSERT INTO notice (id, text) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET text = $1",
                   {std::optional<std::string_view>(text)});
}

}  // namespace gomoku::server
