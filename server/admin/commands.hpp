#pragma once

#include <iosfwd>

#include "server/admin/admin_line.hpp"
#include "server/admin/ask.hpp"

namespace gomoku::server {

/// Every command, with its operands and its flags.
std::string describe_admin_commands();

/// Turns the line into requests, and prints their outcome. Throws std::runtime_error with the reason of a failure.
void run_admin_command(const AdminLine& line, const Ask& ask, std::istream& in, std::ostream& out);

}  // namespace gomoku::server
