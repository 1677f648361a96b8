#include "client/bot/net/tokens.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fcntl.h>
#include <openssl/evp.h>
#include <spdlog/spdlog.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace gomoku::bot {
namespace {

constexpr std::size_t most_tokens = 8;

/// A name may hold any character, and be too long for a file's.
std::string stem_for(const std::string& owner) {
    constexpr std::size_t bytes_used = 12;
    std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
    EVP_Digest(owner.data(), owner.size(), digest.data(), nullptr, EVP_sha256(), nullptr);
    std::string stem;
    for (std::size_t index = 0; index < bytes_used; ++index) stem += fmt::format("{:02x}", digest[index]);
    return stem;
}

}  // namespace

bool may_be_token(std::string_view word) {
    constexpr std::size_t longest = 256;
    return word.size() <= longest && std::ranges::all_of(word, [](char unit) { return unit > ' ' && unit <= '~'; });
}

Tokens Tokens::of_account(const std::string& token) {
    Tokens tokens;
    tokens.all_ = {token};
    tokens.is_accounts_ = true;
    return tokens;
}

Tokens::Tokens(const std::filesystem::path& folder, const std::string& owner) {
    const std::string failure = "cannot keep the player in " + folder.string();
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw std::system_error(error, failure);

    for (int number = 1; file_.number() < 0; ++number) {
        path_ = folder / fmt::format("{}-{}.tokens", stem_for(owner), number);
        Descriptor file(open(path_.c_str(), O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
        if (file.number() >= 0 && flock(file.number(), LOCK_EX | LOCK_NB) == 0) {
            file_ = std::move(file);
        } else if (errno != EWOULDBLOCK) {
            throw std::system_error(errno, std::generic_category(), failure);
        }
    }
    std::ifstream text(path_);
    for (std::string word; text >> word;) {
        if (may_be_token(word)) put_first(word);
    }
}

void Tokens::keep(const std::string& token) {
    if (!all_.empty() && all_.front() == token) return;
    put_first(token);
    if (file_.number() < 0) return;
    const std::string line = '\n' + token;  // It starts a line, even after a write that was cut short.
    if (write(file_.number(), line.data(), line.size()) != std::ssize(line) || fsync(file_.number()) != 0) {
        spdlog::warn("cannot write {}, so the next run may be another player", path_.string());
    }
}

void Tokens::put_first(const std::string& token) {
    std::erase(all_, token);
    all_.insert(all_.begin(), token);
    if (all_.size() > most_tokens) all_.pop_back();
}

}  // namespace gomoku::bot
