#pragma once

#include "server/cluster/notes.hpp"

namespace gomoku::server {

/// False for what concerns only the hub whose errand it was.
bool is_for_other_hubs(const News& news);

// The decoders give nothing for what another format, or no server, has written.

std::string encode(const Envelope& envelope);
std::optional<Envelope> decode_envelope(const std::string& bytes);

/// It leaves out the news that is not for other hubs.
std::string encode(const Bulletin& bulletin);
std::optional<Bulletin> decode_bulletin(const std::string& bytes);

}  // namespace gomoku::server
