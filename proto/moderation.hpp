#pragma once

#include "proto/people.hpp"
#include "proto/text.hpp"
#include "proto/wire_form.hpp"

// Reports, and what staff and teachers do to a player, who is given by id or by name.

namespace gomoku::proto {

inline constexpr std::size_t max_reason_length = 200;
inline constexpr must_be::Between sanction_length{1000, Duration(std::chrono::days(3650)).count()};

namespace request {

struct Report {
    std::string player;
    ReportCause cause = ReportCause::other;
    std::optional<std::string> text;

    static constexpr std::string_view type = "report";
    static void fields(auto& wire, auto& self) {
        wire.required("player", self.player);
        wire.required("cause", self.cause);
        wire.optional("text", self.text, must_be::Line{max_chat_length});
    }
};

struct ListReports {
    bool are_closed = false;
    std::optional<std::int64_t> cursor;

    static constexpr std::string_view type = "list_reports";
    static void fields(auto& wire, auto& self) {
        wire.optional("closed", self.are_closed);
        wire.optional("cursor", self.cursor);
    }
};

struct CloseReport {
    std::int64_t report = 0;
    std::optional<std::string> reason;

    static constexpr std::string_view type = "close_report";
    static void fields(auto& wire, auto& self) {
        wire.required("report", self.report);
        wire.optional("reason", self.reason, must_be::Line{max_reason_length});
    }
};

struct Mute {
    std::string player;
    std::optional<std::string> reason;
    std::optional<Duration> length;  ///< Nothing for ever.

    static constexpr std::string_view type = "mute";
    static void fields(auto& wire, auto& self) {
        wire.required("player", self.player);
        wire.optional("reason", self.reason, must_be::Line{max_reason_length});
        wire.optional("for_ms", self.length, sanction_length);
    }
};

struct Unmute {
    std::string player;

    static constexpr std::string_view type = "unmute";
    static void fields(auto& wire, auto& self) { wire.required("player", self.player); }
};

struct Rename {
    std::string player;
    std::optional<std::string> name;  ///< Nothing for a neutral one.
    std::optional<std::string> reason;
    std::optional<Duration> length;  ///< For which a guest cannot take another.

    static constexpr std::string_view type = "rename";
    static void fields(auto& wire, auto& self) {
        wire.required("player", self.player);
        wire.optional("name", self.name, must_be::Line{max_name_length});
        wire.optional("reason", self.reason, must_be::Line{max_reason_length});
        wire.optional("for_ms", self.length, sanction_length);
    }
};

struct Ban {
    std::string player;
    std::optional<std::string> reason;
    std::optional<Duration> length;  ///< Nothing for ever.
    bool removes_name = false;

    static constexpr std::string_view type = "ban";
    static void fields(auto& wire, auto& self) {
        wire.required("player", self.player);
        wire.optional("reason", self.reason, must_be::Line{max_reason_length});
        wire.optional("for_ms", self.length, sanction_length);
        wire.optional("remove_name", self.removes_name);
    }
};

struct Unban {
    std::string player;

    static constexpr std::string_view type = "unban";
    static void fields(auto& wire, auto& self) { wire.required("player", self.player); }
};

struct BanAddress {
    std::string address;
    std::optional<std::string> reason;
    std::optional<Duration> length;  ///< Nothing for ever.

    static constexpr std::string_view type = "ban_address";
    static void fields(auto& wire, auto& self) {
        wire.required("address", self.address, must_be::Line{max_reason_length});
        wire.optional("reason", self.reason, must_be::Line{max_reason_length});
        wire.optional("for_ms", self.length, sanction_length);
    }
};

struct UnbanAddress {
    std::string address;

    static constexpr std::string_view type = "unban_address";
    static void fields(auto& wire, auto& self) { wire.required("address", self.address); }
};

struct ListSanctions {
    static constexpr std::string_view type = "list_sanctions";
};

struct ListLog {
    std::optional<std::int64_t> cursor;

    static constexpr std::string_view type = "list_log";
    static void fields(auto& wire, auto& self) { wire.optional("cursor", self.cursor); }
};

}  // namespace request

struct ReportedLine {
    bool is_by_subject = false;  ///< Otherwise by the reporter.
    std::string text;

    static void fields(auto& wire, auto& self) {
        wire.required("by_subject", self.is_by_subject);
        wire.required("text", self.text);
    }
};

struct FiledReport {
    std::int64_t id = 0;
    WallTime time;
    Person reporter;
    Person subject;  ///< Under the name that was reported.
    Open<ReportCause> cause;
    std::string text;
    std::optional<std::string> room;
    std::optional<std::string> game;
    std::vector<ReportedLine> lines;
    bool is_closed = false;

    static void fields(auto& wire, auto& self) {
        wire.required("id", self.id);
        wire.required("time_ms", self.time);
        wire.required("reporter", self.reporter);
        wire.required("subject", self.subject);
        wire.required("cause", self.cause);
        wire.required("text", self.text);
        wire.required("room", self.room);
        wire.required("game", self.game);
        wire.required("lines", self.lines);
        wire.required("closed", self.is_closed);
    }
};

/// Newest first.
struct ReportList {
    std::vector<FiledReport> reports;
    std::optional<std::int64_t> next;

    static constexpr std::string_view type = "reports";
    static void fields(auto& wire, auto& self) {
        wire.required("reports", self.reports);
        wire.required("next", self.next);
    }
};

struct SanctionEntry {
    std::string target;  ///< A player's id, or an address.
    std::optional<std::string> name;
    Sanction sanction;

    static void fields(auto& wire, auto& self) {
        wire.required("target", self.target);
        wire.required("name", self.name);
        wire.merged(self.sanction);
    }
};

/// Those in force.
struct SanctionList {
    std::vector<SanctionEntry> bans;
    std::vector<SanctionEntry> mutes;

    static constexpr std::string_view type = "sanctions";
    static void fields(auto& wire, auto& self) {
        wire.required("bans", self.bans);
        wire.required("mutes", self.mutes);
    }
};

struct LogEntry {
    WallTime time;
    std::optional<std::string> by;  ///< A player's id; nothing for the host's commands.
    std::string by_name;
    Open<Act> act;
    std::string target;  ///< A player's id, an address, a room's code or a game's id.
    std::string target_name;
    std::string detail;
    std::string reason;
    std::optional<WallTime> until;

    static void fields(auto& wire, auto& self) {
        wire.required("time_ms", self.time);
        wire.required("by", self.by);
        wire.required("by_name", self.by_name);
        wire.required("act", self.act);
        wire.required("target", self.target);
        wire.required("target_name", self.target_name);
        wire.required("detail", self.detail);
        wire.required("reason", self.reason);
        wire.required("until_ms", self.until);
    }
};

/// Newest first.
struct LogPage {
    std::vector<LogEntry> entries;
    std::optional<std::int64_t> next;

    static constexpr std::string_view type = "log";
    static void fields(auto& wire, auto& self) {
        wire.required("entries", self.entries);
        wire.required("next", self.next);
    }
};

}  // namespace gomoku::proto
