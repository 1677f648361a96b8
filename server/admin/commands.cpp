#include "server/admin/commands.hpp"

#include <algorithm>

#include "server/admin/call.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t usage_width = 28;

/// Far more than any request takes, and well within a line of the admin socket.
constexpr std::size_t max_word_bytes = 2048;

std::string usage_of(const AdminCommand& command) {
    return std::string(command.name).append(command.operands.empty() ? "" : " ").append(command.operands);
}

void check_text(const std::string& text) {
    if (!proto::is_utf8(text)) throw std::runtime_error("a word of the command is not UTF-8");
    if (text.size() > max_word_bytes) throw std::runtime_error("a word of the command has more than 2,048 bytes");
}

void check_line(const AdminLine& line, const AdminCommand& command) {
    const auto most = command.operands.empty() ? 0 : 1 + std::ranges::count(command.operands, ' ');
    const auto least = most - std::ranges::count(command.operands, '[');
    const auto given = std::ssize(line.words) - 1;
    if (given < least) throw std::runtime_error("usage: admin " + usage_of(command));
    if (given > most)
        throw std::runtime_error("usage: admin " + usage_of(command) + "; a text with spaces needs quotes");
    for (const std::string& flag : line.flags) {
        if (command.flags.find(flag) == std::string_view::npos)
            throw std::runtime_error("admin " + std::string(command.name) + " takes no " + flag);
    }
    std::ranges::for_each(line.words, check_text);
    if (line.reason) check_text(*line.reason);
}

}  // namespace

std::string describe_admin_commands() {
    std::string text;
    for (const AdminCommand& command : admin_commands()) {
        std::string usage = "  " + usage_of(command);
        usage.resize(usage_width, ' ');
        text.append(usage).append(command.help);
        if (!command.flags.empty()) text.append(" (").append(command.flags).append(")");
        text += '\n';
    }
    return text + "WHO is a player's id, such as p123, or their name. CLASS and REPORT are numbers.";
}

void run_admin_command(const AdminLine& line, const Ask& ask, std::istream& in, std::ostream& out) {
    const auto commands = admin_commands();
    const std::string name = line.words.empty() ? "" : line.words.front();
    const auto command = std::ranges::find(commands, name, &AdminCommand::name);
    if (command == commands.end()) throw std::runtime_error("the commands are:\n" + describe_admin_commands());
    check_line(line, *command);
    command->run({line, ask, in, out});
    if (!out.flush()) throw std::runtime_error("cannot write to standard output");
}

}  // namespace gomoku::server
