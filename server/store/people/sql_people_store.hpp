#pragma once

#include "server/store/columns.hpp"

namespace gomoku::server {

class SqlAccountStore final : public AccountStore {
public:
    explicit SqlAccountStore(Driver& driver) : driver_(driver) {}

    std::optional<PlayerId> find(std::string_view name) override;
    bool is_retired(std::string_view name) override;
    void retire(std::string_view name) override;
    std::vector<PlayerId> find_namesakes(std::string_view name) override;
    std::vector<PlayerId> list(const AccountQuery& query) override;
    std::vector<PlayerId> engines_of(PlayerId owner) override;
    std::size_t count_admins() override;
    void create(const Player& player, const Account& account) override;
    void update(PlayerId id, const Account& account) override;
    void remove(PlayerId id) override;
    Credentials credentials_of(PlayerId id) override;
    void set_credentials(PlayerId id, const Credentials& credentials) override;
    void rename(PlayerId id, const std::string& name, WallTime until) override;
    std::vector<Token> tokens_of(PlayerId id) override;
    void add_token(PlayerId id, const Token& token) override;
    void remove_token(const SecretHash& hash) override;
    void set_blocked(PlayerId id, PlayerId other, bool blocked) override;

private:
    Driver& driver_;
};

class SqlResultStore final : public ResultStore {
public:
    explicit SqlResultStore(Driver& driver) : driver_(driver) {}

    std::map<Rule, std::vector<proto::RatingPoint>> history_of(PlayerId id, std::size_t most) override;
    std::map<Rule, proto::TallyByColor> results_of(PlayerId id) override;
    proto::Tally score_between(PlayerId id, PlayerId opponent) override;
    std::vector<proto::Leader> leaders(const LeaderQuery& query, std::size_t most) override;

private:
    Driver& driver_;
};

class SqlClassStore final : public ClassStore {
public:
    explicit SqlClassStore(Driver& driver) : driver_(driver) {}

    std::optional<SchoolClass> find(ClassId id) override;
    std::vector<proto::ClassEntry> list(std::optional<PlayerId> teacher) override;
    std::vector<PlayerId> pupils_of(ClassId id) override;
    ClassId create(const SchoolClass& school_class) override;
    void update(const SchoolClass& school_class) override;
    void remove(ClassId id) override;

private:
    Driver& driver_;
};

class SqlModerationStore final : public ModerationStore {
public:
    explicit SqlModerationStore(Driver& driver) : driver_(driver) {}

    void set_ban(const std::string& target, const std::optional<proto::Sanction>& ban) override;
    void set_mute(PlayerId id, const std::optional<proto::Sanction>& mute) override;
    std::optional<proto::Sanction> find_ban(const std::string& target) override;
    proto::SanctionList list_sanctions(WallTime time, std::size_t most) override;
    void file(const proto::FiledReport& report) override;
    proto::ReportList list_reports(bool closed, std::optional<std::int64_t> cursor) override;
    std::vector<proto::FiledReport> reports_by(PlayerId reporter) override;
    std::optional<proto::Person> close_report(std::int64_t id) override;
    void log(const proto::LogEntry& entry) override;
    proto::LogPage list_log(std::optional<std::int64_t> cursor) override;
    std::vector<proto::LogEntry> log_about(PlayerId id) override;
    void forget(PlayerId id) override;
    void set_notice(const std::optional<std::string>& text) override;

private:
    Driver& driver_;
};

/// Counts a game that has just entered the archive, for those of its players who have an account.
void count_result(Driver& driver, const FinishedGame& game);

/// Puts the account's ratings on the leaderboard that its kind and its class call for.
void move_to_right_leaderboard(Driver& driver, PlayerId id);

}  // namespace gomoku::server
