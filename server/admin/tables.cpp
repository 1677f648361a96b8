#include "server/admin/tables.hpp"

#include <array>
#include <ctime>
#include <ostream>
#include <set>

namespace gomoku::server {
namespace {

std::string row_of(std::initializer_list<std::string_view> cells) {
    std::string row;
    for (const std::string_view cell : cells) row += (cell.empty() ? "-" : proto::as_one_line(cell)) + '\t';
    row.back() = '\n';
    return row;
}

void print_sorted(std::ostream& out, std::string_view heading, const std::set<std::string>& rows) {
    out << heading << '\n';
    for (const std::string& row : rows) out << row;
}

std::string time_cell(WallTime time) {
    const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
    std::tm parts{};
    gmtime_r(&seconds, &parts);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", &parts)};
}

std::string end_cell(const std::optional<proto::Sanction>& sanction) {
    if (!sanction) return {};
    return sanction->until ? time_cell(*sanction->until) : "forever";
}

std::string_view yes_or_no(bool is_so) {
    return is_so ? "yes" : "no";
}

std::string player_cell(const auto& player) {
    return player.id + ' ' + player.name;
}

std::string joined(const std::vector<std::string>& texts, std::string_view separator) {
    std::string all;
    for (const std::string& text : texts) all.append(all.empty() ? "" : separator).append(text);
    return all;
}

std::string standing_cell(const proto::AccountEntry& account) {
    std::vector<std::string> words;
    if (account.info.is_pending) words.emplace_back("pending");
    if (account.info.teaches) words.emplace_back("teacher");
    if (account.info.school_class) words.push_back("pupil in class " + std::to_string(account.info.school_class->id));
    if (account.kind == proto::PlayerKind::bot) words.emplace_back("engine");
    return joined(words, ", ");
}

std::string room_of(const proto::Pupil& pupil, const std::vector<proto::Listing>& rooms) {
    std::vector<std::string> codes;
    for (const proto::Listing& room : rooms) {
        for (const Seat seat : both_seats) {
            if (room.seats[seat] && room.seats[seat]->id == pupil.id) codes.push_back(room.code);
        }
    }
    return joined(codes, " ");
}

}  // namespace

void print_table(std::ostream& out, const proto::RoomList& list) {
    std::set<std::string> rows;
    for (const auto& [room, move_count] : list.rooms) {
        const auto seat_cell = [](const auto& occupant) { return occupant ? player_cell(*occupant) : ""; };
        rows.insert(
            row_of({room.code, name_of(room.status), std::to_string(move_count), std::to_string(room.spectators),
                    seat_cell(room.seats.first), seat_cell(room.seats.second)}));
    }
    for (const std::string& code : list.damaged) rows.insert(row_of({code, "damaged"}));
    print_sorted(out, "ROOM\tSTATUS\tMOVES\tWATCH\tSEATS", rows);
}

void print_table(std::ostream& out, const proto::PresenceList& list) {
    std::set<std::string> rows;
    for (const proto::Presence& each : list.players)
        rows.insert(row_of({each.address.value_or(""), each.person.id, each.person.name}));
    print_sorted(out, "ADDRESS\tPLAYER\tNAME", rows);
}

void print_table(std::ostream& out, const proto::SanctionList& list) {
    std::set<std::string> rows;
    const auto add = [&rows](std::string_view kind, const std::vector<proto::SanctionEntry>& entries) {
        for (const auto& [target, name, sanction] : entries)
            rows.insert(row_of({kind, target, name.value_or(""), end_cell(sanction), sanction.reason}));
    };
    add("ban", list.bans);
    add("mute", list.mutes);
    print_sorted(out, "KIND\tWHO\tNAME\tUNTIL\tREASON", rows);
}

void print_bans(std::ostream& out, const proto::SanctionList& list) {
    std::set<std::string> rows;
    for (const proto::SanctionEntry& ban : list.bans) rows.insert(row_of({ban.target}));
    print_sorted(out, "BANNED", rows);
}

void print_table(std::ostream& out, const proto::Activity& activity) {
    out << "TIME\tKIND\tNAMES\tDETAIL\n";
    for (const proto::Happening& entry : activity.entries)
        out << row_of({time_cell(entry.time), entry.kind.word(), joined(entry.names, " vs "), entry.detail});
}

void print_table(std::ostream& out, const proto::ClassList& list) {
    out << "CLASS\tNAME\tTEACHER\tPUPILS\tKEPT TO ITSELF\tCHAT\n";
    for (const auto& [info, pupils] : list.classes) {
        out << row_of({std::to_string(info.id), info.name, info.teacher, std::to_string(pupils),
                       yes_or_no(info.is_kept_to_itself), yes_or_no(info.chat)});
    }
}

void print_table(std::ostream& out, const proto::ClassDetails& details) {
    out << "PLAYER\tNAME\tONLINE\tSEEN\tGAMES\tMUTED UNTIL\tROOMS\n";
    for (const proto::Pupil& pupil : details.pupils) {
        out << row_of({pupil.id, pupil.name, yes_or_no(pupil.online), pupil.seen ? time_cell(*pupil.seen) : "",
                       std::to_string(pupil.games), end_cell(pupil.mute), room_of(pupil, details.rooms)});
    }
}

void print_page(std::ostream& out, const proto::ReportList& page, bool is_first) {
    if (is_first) out << "REPORT\tTIME\tBY\tABOUT\tCAUSE\tROOM\tGAME\tTEXT\n";
    for (const proto::FiledReport& report : page.reports) {
        out << row_of({std::to_string(report.id), time_cell(report.time), player_cell(report.reporter),
                       player_cell(report.subject), report.cause.word(), report.room.value_or(""),
                       report.game.value_or(""), report.text});
        for (const proto::ReportedLine& line : report.lines)
            out << '\t' << row_of({player_cell(line.is_by_subject ? report.subject : report.reporter), line.text});
    }
}

void print_page(std::ostream& out, const proto::LogPage& page, bool is_first) {
    if (is_first) out << "TIME\tBY\tACT\tTARGET\tNAME\tDETAIL\tUNTIL\tREASON\n";
    for (const proto::LogEntry& entry : page.entries) {
        out << row_of({time_cell(entry.time), entry.by ? *entry.by + ' ' + entry.by_name : "host", entry.act.word(),
                       entry.target, entry.target_name, entry.detail, entry.until ? time_cell(*entry.until) : "",
                       entry.reason});
    }
}

void print_page(std::ostream& out, const proto::AccountList& page, bool is_first) {
    if (is_first) out << "PLAYER\tNAME\tROLE\tALSO\tSINCE\tONLINE\tMUTED UNTIL\tBANNED UNTIL\n";
    for (const proto::AccountEntry& account : page.accounts) {
        out << row_of({account.id, account.info.name, account.info.role.word(), standing_cell(account),
                       time_cell(account.made), yes_or_no(account.online), end_cell(account.mute),
                       end_cell(account.ban)});
    }
}

void print_page(std::ostream& out, const proto::LoginCards& page, bool is_first) {
    if (is_first) out << "PLAYER\tNAME\tPASSWORD\n";
    for (const proto::LoginCard& card : page.cards) out << row_of({card.id, card.name, card.password});
}

}  // namespace gomoku::server
