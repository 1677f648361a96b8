#pragma once

#include <ostream>
#include <span>

#include "server/admin/admin_line.hpp"
#include "server/admin/ask.hpp"

namespace gomoku::server {

/// A command under way, whose line has the operands that it must have.
struct AdminCall {
    const AdminLine& line;
    const Ask& ask;
    std::istream& in;
    std::ostream& out;

    const std::string& operand() const { return line.words.at(1); }

    /// Counted from 1.
    std::optional<std::string> optional_operand(std::size_t number = 1) const {
        return number < line.words.size() ? std::optional(line.words[number]) : std::nullopt;
    }

    /// Sends a request that brings nothing, and says what was done to the operand.
    void act(const proto::Request& request, std::string_view done) const {
        ask(request);
        out << done << ' ' << proto::as_one_line(operand()) << '\n';
    }
};

struct AdminCommand {
    std::string_view name;
    std::string_view operands;  ///< Parted by spaces, the optional ones last and in brackets.
    std::string_view flags;     ///< Those that it takes, parted by spaces.
    std::string_view help;
    void (*run)(const AdminCall&) = nullptr;
};

/// In the order of the help.
std::span<const AdminCommand> admin_commands();

}  // namespace gomoku::server
