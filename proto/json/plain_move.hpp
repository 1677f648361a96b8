#pragma once

#include "proto/codec.hpp"

namespace gomoku::proto::json {

/// Nearly all requests are moves in the form that our clients write, which this reads without a tree:
/// `{"type":"move","at":"h8","turn":1,"id":2}`, perhaps without the turn or the id. Nothing for any other text.
std::optional<DecodedRequest> decode_plain_move(std::string_view text);

}  // namespace gomoku::proto::json
