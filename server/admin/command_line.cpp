#include "server/admin/command_line.hpp"

#include <map>
#include <sstream>

#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>

#include "server/core/base/player_id.hpp"
#include "server/net/address/ip_address.hpp"

namespace gomoku::server {
namespace {

using Verb = AdminCommand::Verb;

constexpr auto answer_time = std::chrono::seconds(15);

/// A player's id, or an address in the form under which it is counted.
std::optional<std::string> parse_ban_target(std::string_view text) {
    if (parse_player_id(text)) return std::string(text);
    const auto subnet = parse_subnet(text);
    if (!subnet || (subnet->prefix_bits != 128 && subnet->prefix_bits != 64)) return std::nullopt;
    return household_of(subnet->base);
}

/// Sends the request to the admin socket of the current folder, and reads until the server closes it.
boost::system::error_code exchange(const std::string& request, std::string& answer) {
    namespace asio = boost::asio;
    using boost::system::error_code;
    asio::io_context context;
    asio::local::stream_protocol::socket socket(context);
    error_code outcome = asio::error::timed_out;
    socket.async_connect(admin_socket_name, [&](error_code error) {
        if (!error) asio::write(socket, asio::buffer(request), error);
        if (error) {
            outcome = error;
            return;
        }
        asio::async_read(socket, asio::dynamic_buffer(answer), [&](error_code end, std::size_t) { outcome = end; });
    });
    context.run_for(answer_time);
    return outcome == asio::error::eof && !answer.empty() ? error_code() : outcome;
}

}  // namespace

std::variant<AdminCommand, AdminAnswer> parse_admin_command(const std::string& line) {
    const std::map<std::string, Verb> listings{
        {"rooms", Verb::rooms}, {"players", Verb::players}, {"bans", Verb::bans}};
    std::string verb;
    std::string target;
    std::string surplus;
    std::istringstream(line) >> verb >> target >> surplus;

    if (target.empty() && listings.contains(verb)) return AdminCommand{listings.at(verb)};
    const bool has_one_target = !target.empty() && surplus.empty();
    if (has_one_target && verb == "close") return AdminCommand{Verb::close, target};
    if (has_one_target && verb == "delete") return AdminCommand{Verb::delete_game, target};
    if (has_one_target && (verb == "ban" || verb == "unban")) {
        const auto banned = parse_ban_target(target);
        if (!banned) return AdminAnswer{false, "give a player's id, such as p123, or one address\n"};
        return AdminCommand{verb == "ban" ? Verb::ban : Verb::unban, *banned};
    }
    return AdminAnswer{false, "the commands are: rooms, players, bans, close CODE, ban WHO, unban WHO, delete GAME\n"};
}

AdminAnswer ask_server(const std::filesystem::path& data_folder, const std::string& line) {
    const auto failure = [folder = data_folder.string()](const std::string& reason) {
        return AdminAnswer{false, "no server answers on the data folder " + folder + ": " + reason + '\n'};
    };
    std::error_code error;
    std::filesystem::current_path(data_folder, error);
    if (error) return failure(error.message());

    std::string answer;
    if (const auto trouble = exchange(line + '\n', answer)) return failure(trouble.message());
    return {answer.starts_with("ok\n"), answer.substr(answer.find('\n') + 1)};
}

}  // namespace gomoku::server
