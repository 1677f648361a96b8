#pragma once

#include "server/core/base/job.hpp"

namespace gomoku::test {

/// Hashes nothing, and gives the computer no time to think.
class FakeWorkbench final : public server::Workbench {
public:
    FakeWorkbench(server::Store& store, server::Lane lane) : store_(store), lane_(lane) {}

    server::Store& store() override { return store_; }
    std::string hash_password(const std::string& password) override { return "hash of " + password; }
    bool matches(const std::string& password, const std::string& hash) override {
        return hash == hash_password(password);
    }
    proto::BackupReady back_up() override { return {"api/backup/fake", 1}; }
    analysis::Adviser* adviser() override { return nullptr; }
    bool must_stop() override { return lane_ != server::Lane::analysing; }

private:
    server::Store& store_;
    server::Lane lane_;
};

}  // namespace gomoku::test
