#pragma once

#include "proto/json/fields.hpp"

namespace gomoku::proto::json {

/// Reads the settings that a request asks for, by the same list as a room's. Here any of them may be left out, a
/// password may stand among them, and nobody is to get another game than the one that they meant: so a key or a word
/// that this version does not know, or rules that do not go together, are bad_settings.
void read_wished_settings(Field field, Settings& settings, std::optional<std::string>& password);

}  // namespace gomoku::proto::json
