#include "server/net/password.hpp"

#include <array>

#include <sodium.h>

namespace gomoku::server {

std::optional<std::string> run_password_job(const PasswordJob& job) {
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

}  // namespace gomoku::server
