#include "server/jobs/jobs.hpp"

#include <array>

#include <sodium.h>

#include "server/core/people/qr_code.hpp"

namespace gomoku::server {
namespace {

std::optional<std::string> find_hash(const PasswordJob& job) {
    const std::string& password = job.password;
    if (job.known_hash) {
        const bool matches = crypto_pwhash_str_verify(job.known_hash->c_str(), password.data(), password.size()) == 0;
        return matches ? job.known_hash : std::nullopt;
    }
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (crypto_pwhash_str(hash.data(), password.data(), password.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                          crypto_pwhash_MEMLIMIT_INTERACTIVE) != 0) {
        return std::nullopt;
    }
    return std::string(hash.data());
}

}  // namespace

JobResult run_job(const Job& job) {
    if (const auto* qr = std::get_if<QrJob>(&job)) return draw_qr_code(*qr);
    return {.password_hash = find_hash(std::get<PasswordJob>(job))};
}

}  // namespace gomoku::server
