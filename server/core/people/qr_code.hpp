#pragma once

#include "server/core/base/job.hpp"

namespace gomoku::server {

/// Takes milliseconds, and may run on any thread. Precondition: the text has 1 to proto::max_qr_bytes bytes.
JobResult draw_qr_code(const QrJob& job);

}  // namespace gomoku::server
