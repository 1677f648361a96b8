#pragma once

#include "tests/support/scratch_folder.hpp"

namespace gomoku::test {

/// A real PostgreSQL on a free port of loopback, which ends with this object, or at the latest with this process.
class LocalPostgres {
public:
    /// For the tests that neither stop nor configure it.
    static LocalPostgres& shared();

    LocalPostgres();
    ~LocalPostgres();

    void start() const;
    void crash() const;

    /// Of its first database.
    const std::string& url() const { return url_; }
    std::string password() const;

    /// It has postgresql.conf.
    std::filesystem::path data() const { return folder_.path() / "postgresql"; }

    /// Gives the URL of a new database. `how` is the end of CREATE DATABASE.
    std::string make_database(const std::string& how = {});

private:
    bool run_script(const std::string& action, const std::string& flags) const;

    ScratchFolder folder_;
    std::string url_;
    int databases_ = 0;
};

}  // namespace gomoku::test
