#pragma once

#include "proto/classes.hpp"
#include "server/core/base/records.hpp"

// The parts of the Store that are about people. They change only within Store::transact.

namespace gomoku::server {

struct Credentials {
    std::string password_hash;  ///< Empty for an engine, which has only a token.
    std::optional<SecretHash> recovery_hash;
};

struct Token {
    SecretHash hash{};
    std::string device;
    std::optional<WallTime> made;  ///< Not known of the oldest ones, like the next.
    std::optional<WallTime> seen;
};

struct AccountQuery {
    std::string prefix;  ///< Of the name, in any spelling.
    std::optional<proto::AccountGroup> only;
    std::optional<std::string> after;  ///< A name.
    std::size_t most = 0;
};

class AccountStore {
public:
    virtual ~AccountStore() = default;

    // A name is found in any spelling.
    virtual std::optional<PlayerId> find(std::string_view name) = 0;
    virtual bool is_retired(std::string_view name) = 0;
    virtual void retire(std::string_view name) = 0;

    /// An id is given whether or not anybody has it.
    std::optional<PlayerId> find_by_id_or_name(std::string_view who) {
        const auto id = parse_player_id(who);
        return id ? id : find(who);
    }

    /// A few of the players who have exactly this name.
    virtual std::vector<PlayerId> find_namesakes(std::string_view name) = 0;

    /// By name.
    virtual std::vector<PlayerId> list(const AccountQuery& query) = 0;
    virtual std::vector<PlayerId> engines_of(PlayerId owner) = 0;
    virtual std::size_t count_admins() = 0;

    /// The player, who may be new, is kept for good under this name, and their earlier results count.
    virtual void create(const Player& player, const Account& account) = 0;

    /// Stores the role, the class and the flags.
    virtual void update(PlayerId id, const Account& account) = 0;

    /// Leaves the player, the tokens and the games.
    virtual void remove(PlayerId id) = 0;

    virtual Credentials credentials_of(PlayerId id) = 0;
    virtual void set_credentials(PlayerId id, const Credentials& credentials) = 0;

    /// In the archive too. The name is fixed until that time.
    virtual void rename(PlayerId id, const std::string& name, WallTime until) = 0;

    /// The last used first.
    virtual std::vector<Token> tokens_of(PlayerId id) = 0;
    virtual void add_token(PlayerId id, const Token& token) = 0;
    virtual void remove_token(const SecretHash& hash) = 0;

    virtual void set_blocked(PlayerId id, PlayerId other, bool blocked) = 0;
};

struct LeaderQuery {
    Rule rule = Rule::freestyle;
    bool engines = false;
    Circle circle;
    WallTime time;
};

/// Ratings and results are written with their game: see Store::commit.
class ResultStore {
public:
    virtual ~ResultStore() = default;

    /// The ratings after the last few games of each rule, oldest first.
    virtual std::map<Rule, std::vector<proto::RatingPoint>> history_of(PlayerId id, std::size_t most) = 0;
    virtual std::map<Rule, proto::TallyByColor> results_of(PlayerId id) = 0;

    /// From the side of the first.
    virtual proto::Tally score_between(PlayerId id, PlayerId opponent) = 0;

    /// The best first, but the provisional ones last, and nobody who is banned.
    virtual std::vector<proto::Leader> leaders(const LeaderQuery& query, std::size_t most) = 0;
};

class ClassStore {
public:
    virtual ~ClassStore() = default;

    virtual std::optional<SchoolClass> find(ClassId id) = 0;

    /// Without a teacher, everybody's: the newest thousand.
    virtual std::vector<proto::ClassEntry> list(std::optional<PlayerId> teacher) = 0;

    /// By name.
    virtual std::vector<PlayerId> pupils_of(ClassId id) = 0;

    /// No id is given twice.
    virtual ClassId create(const SchoolClass& school_class) = 0;

    /// If it is kept to itself, its pupils' games leave the public lists, for good.
    virtual void update(const SchoolClass& school_class) = 0;
    virtual void remove(ClassId id) = 0;
};

class ModerationStore {
public:
    /// Of each, the oldest are deleted beyond this many.
    static constexpr std::int64_t most_reports_and_acts = 100'000;

    virtual ~ModerationStore() = default;

    /// A target is a player's public id, or an address. Nothing lifts the sanction.
    virtual void set_ban(const std::string& target, const std::optional<proto::Sanction>& ban) = 0;
    virtual void set_mute(PlayerId id, const std::optional<proto::Sanction>& mute) = 0;
    virtual std::optional<proto::Sanction> find_ban(const std::string& target) = 0;
    virtual proto::SanctionList list_sanctions(WallTime time, std::size_t most) = 0;

    virtual void file(const proto::FiledReport& report) = 0;
    virtual proto::ReportList list_reports(bool closed, std::optional<std::int64_t> cursor) = 0;
    virtual std::vector<proto::FiledReport> reports_by(PlayerId reporter) = 0;

    /// Gives whom it was about; nothing if no open report has this id.
    virtual std::optional<proto::Person> close_report(std::int64_t id) = 0;

    virtual void log(const proto::LogEntry& entry) = 0;
    virtual proto::LogPage list_log(std::optional<std::int64_t> cursor) = 0;
    virtual std::vector<proto::LogEntry> log_about(PlayerId id) = 0;

    /// Deletes the reports by and about this player, and takes their names out of the log.
    virtual void forget(PlayerId id) = 0;

    virtual void set_notice(const std::optional<std::string>& text) = 0;
};

}  // namespace gomoku::server
