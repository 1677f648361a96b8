#include "server/jobs/workshop.hpp"

#include <array>
#include <cassert>

#include <sodium.h>
#include <spdlog/spdlog.h>

namespace gomoku::server {
namespace {

// OWASP's least for Argon2id. A hash names its own costs, so those made with others still verify.
constexpr unsigned hash_passes = 2;
constexpr std::size_t hash_memory_bytes = std::size_t{19} * 1024 * 1024;

class RealWorkbench final : public Workbench {
public:
    RealWorkbench(Store* store, const Workshop::BackUp& back_up, analysis::Adviser* adviser,
                  const WorkerPool::MustStop& must_stop)
        : store_(store), back_up_(back_up), adviser_(adviser), must_stop_(must_stop) {}

    Store& store() override {
        assert(store_ != nullptr);
        return *store_;
    }

    std::string hash_password(const std::string& password) override {
        std::array<char, crypto_pwhash_STRBYTES> hash{};
        if (crypto_pwhash_str(hash.data(), password.data(), password.size(), hash_passes, hash_memory_bytes) != 0) {
            throw std::runtime_error("there is not enough memory to hash a password");
        }
        return hash.data();
    }

    bool matches(const std::string& password, const std::string& hash) override {
        if (hash.empty()) {
            hash_password(password);  // So that an unknown name takes as long as a wrong password.
            return false;
        }
        return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
    }

    proto::BackupReady back_up() override { return back_up_(); }

    analysis::Adviser* adviser() override { return adviser_; }

    bool must_stop() override { return must_stop_(); }

private:
    Store* store_;
    const Workshop::BackUp& back_up_;
    analysis::Adviser* adviser_;
    const WorkerPool::MustStop& must_stop_;
};

std::any try_to_run(const Job& job, Workbench& bench) {
    try {
        return job.run(bench);
    } catch (const std::exception& error) {
        spdlog::error("a job failed: {}", error.what());
        return {};
    }
}

std::optional<std::string> try_to_commit(const Batch& batch, Store& store) {
    try {
        store.commit(batch);
        return std::nullopt;
    } catch (const StoreError& error) {
        return error.what();
    }
}

}  // namespace

void Workshop::commit(std::shared_ptr<const Batch> batch, std::function<void(std::optional<std::string>)> done) {
    writer_.add([this, batch = std::move(batch), done = std::move(done)](const WorkerPool::MustStop&) {
        done(try_to_commit(*batch, stores_.writing));
    });
}

void Workshop::start(Job job, std::function<void(std::any)> done) {
    const auto place = place_for(job.lane);
    const Duration time = job.time;
    auto task = [this, store = place.second, job = std::move(job),
                 done = std::move(done)](const WorkerPool::MustStop& must_stop) {
        RealWorkbench bench(store, back_up_, adviser_.get(), must_stop);
        done(try_to_run(job, bench));
    };
    place.first.add(std::move(task), time);
}

std::pair<WorkerPool&, Store*> Workshop::place_for(Lane lane) {
    switch (lane) {
        case Lane::writing: return {writer_, &stores_.writing};
        case Lane::lookup: return {looker_, &stores_.lookup};
        case Lane::browsing: return {browser_, &stores_.browsing};
        case Lane::leasing: return {leaser_, stores_.leasing};
        case Lane::searching: return {searchers_, nullptr};
        case Lane::analysing: return {analysts_, nullptr};
        case Lane::hashing: return {hasher_, nullptr};
        case Lane::pairing: return {pairer_, nullptr};
        case Lane::archiving: return {archivist_, nullptr};
        case Lane::drawing: break;
    }
    return {drawer_, nullptr};
}

}  // namespace gomoku::server
