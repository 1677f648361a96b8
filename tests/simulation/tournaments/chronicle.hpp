#pragma once

#include <span>

#include "tests/simulation/check.hpp"

namespace gomoku::test {

/// Equal but for names, which change in the store first.
bool is_same_event(const server::Tournament& one, const server::Tournament& another);

/// Every revision of one event that an input has left in memory, less those that a crash has lost.
struct Annals {
    std::vector<server::Tournament> versions;
    bool is_deleted = false;
    bool is_in_memory = true;

    // How much of that the outstanding commit has, and the disk. The deletion counts as one more version.
    std::size_t in_commit = 0;
    std::size_t on_disk = 0;

    const server::Tournament& latest() const { return versions.back(); }
    std::span<const server::Tournament> stored() const { return {versions.data(), std::min(on_disk, versions.size())}; }
    bool is_deleted_on_disk() const { return on_disk > versions.size(); }
};

/// Keeps the annals of all events, and checks that the store, a restart and HTTP give back what memory had.
class Chronicle final : public Check {
public:
    explicit Chronicle(Stage& stage) : stage_(stage) {}

    /// By id. An event is here once a commit has begun that has it.
    const std::map<std::string, Annals>& events() const { return events_; }

    void after_input() override;
    void on_commit() override;
    void on_write() override;
    void after_restart() override;
    void at_rest() override;

private:
    void follow(const std::string& id, Annals& annals);
    void check_page(const std::string& id, const Annals& annals);

    Stage& stage_;
    std::map<std::string, Annals> events_;
    std::map<std::string, std::string> pages_checked_;  ///< By id: what memory had then, in brief.
};

}  // namespace gomoku::test
