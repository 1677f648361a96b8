#pragma once

#include "proto/message.hpp"

namespace gomoku::server {

/// Takes milliseconds, and may run on any thread. Precondition: the text has 1 to proto::max_qr_bytes bytes.
proto::QrCode draw_qr_code(const std::string& text);

}  // namespace gomoku::server
