#include "tests/support/local_postgres.hpp"

#include <fstream>

#include <unistd.h>

#include "server/store/postgres/session.hpp"

namespace gomoku::test {

LocalPostgres& LocalPostgres::shared() {
    static LocalPostgres postgres;
    return postgres;
}

LocalPostgres::LocalPostgres() {
    start();
    std::ifstream(folder_.path() / "postgresql.url") >> url_;
}

LocalPostgres::~LocalPostgres() {
    run_script("stop", "--abruptly");
}

void LocalPostgres::start() const {
    if (!run_script("start", "--no-fsync --while " + std::to_string(getpid())))
        throw std::runtime_error("PostgreSQL does not start");
}

void LocalPostgres::crash() const {
    if (!run_script("stop", "--abruptly")) throw std::runtime_error("PostgreSQL does not stop");
}

std::string LocalPostgres::password() const {
    const std::string up_to_it = url_.substr(0, url_.find('@'));
    return up_to_it.substr(up_to_it.rfind(':') + 1);
}

std::string LocalPostgres::make_database(const std::string& how) {
    const std::string number = std::to_string(++databases_);
    server::PostgresSession({.url = url_, .patience = std::chrono::minutes(1)})
        .run("CREATE DATABASE gomoku" + number + ' ' + how, {});
    return url_ + number;
}

bool LocalPostgres::run_script(const std::string& action, const std::string& flags) const {
    const std::string command = "'" GOMOKU_SOURCE_DIR "/server/share/local-services' " + action + " '" +
                                folder_.path().string() + "' postgresql " + flags + " >/dev/null";
    return std::system(command.c_str()) == 0;
}

}  // namespace gomoku::test
