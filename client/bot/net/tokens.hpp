#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "client/bot/descriptor.hpp"

namespace gomoku::bot {

/// What damage has left in a file must not spoil a hello.
bool may_be_token(std::string_view word);

/// The secrets that make the bot the same player again, the last used first. One that the server does not know is
/// still kept, since the server may only be running on the wrong data for a while.
class Tokens {
public:
    /// They last for this run only.
    Tokens() = default;

    /// They are kept in a private file of the folder: the first for this `owner` that no running bot has taken.
    /// Throws std::system_error.
    Tokens(const std::filesystem::path& folder, const std::string& owner);

    /// It is written nowhere, and no new player may stand in for it.
    static Tokens of_account(const std::string& token);

    const std::vector<std::string>& all() const { return all_; }
    bool is_accounts() const { return is_accounts_; }

    /// The server has taken this one. If it cannot be written, that is logged.
    void keep(const std::string& token);

private:
    void put_first(const std::string& token);

    std::vector<std::string> all_;
    bool is_accounts_ = false;
    std::filesystem::path path_;
    Descriptor file_;  ///< Locked, and only ever appended to, so that no crash loses what it holds.
};

}  // namespace gomoku::bot
