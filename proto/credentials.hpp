#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/error.hpp"

// When two names or two passwords are the same, and which passwords will do. Keys and hashes made from these are
// stored, so a change of either form needs a migration.

namespace gomoku::proto {

inline constexpr std::size_t min_password_length = 8;

/// What all spellings of a name share: NFKC with case folding, without invisible characters and outer blanks, and with
/// one space for each run of blanks. Empty if the name is not UTF-8. It is left decomposed, so that a name's beginning
/// gives its key's beginning even where an accent or a Hangul letter is still to come.
std::string name_key(std::string_view name);

/// NFKC, so that every keyboard gives the same bytes. What is not UTF-8 stays as it is.
std::string normalised_password(std::string_view password);

/// A weak_password, with the cause `short`, `long`, `name` or `common`; or nothing.
std::optional<Error> check_password(std::string_view password, std::string_view name);

}  // namespace gomoku::proto
