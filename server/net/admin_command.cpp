#include "server/net/admin_command.hpp"

#include <map>
#include <sstream>

#include <boost/asio/local/stream_protocol.hpp>

#include "server/core/numbers.hpp"
#include "server/net/ip_address.hpp"

namespace gomoku::server {
namespace {

using Verb = AdminCommand::Verb;

constexpr auto answer_time = std::chrono::seconds(15);

/// A player's id, or an address in the form under which it is counted.
std::optional<std::string> parse_ban_target(std::string_view text) {
    if (text.starts_with('p')) {
        const auto number = parse_number<std::int64_t>(text.substr(1));
        return number ? std::optional(to_string(PlayerId{*number})) : std::nullopt;
    }
    const auto subnet = parse_subnet(text);
    if (!subnet || (subnet->prefix_bits != 128 && subnet->prefix_bits != 64)) return std::nullopt;
    return household_of(subnet->base);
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
    if (has_one_target && (verb == "ban" || verb == "unban")) {
        const auto banned = parse_ban_target(target);
        if (!banned) return AdminAnswer{false, "give a player's id, such as p123, or one address\n"};
        return AdminCommand{verb == "ban" ? Verb::ban : Verb::unban, *banned};
    }
    return AdminAnswer{false, "the commands are: rooms, players, bans, close CODE, ban WHO, unban WHO\n"};
}

AdminAnswer ask_server(const std::filesystem::path& data_folder, const std::string& line) {
    using boost::asio::local::stream_protocol;
    const auto failure = [folder = data_folder.string()](const std::string& reason) {
        return AdminAnswer{false, "no server answers on the data folder " + folder + ": " + reason + '\n'};
    };
    std::error_code error;
    std::filesystem::current_path(data_folder, error);
    if (error) return failure(error.message());

    stream_protocol::iostream stream;
    stream.expires_after(answer_time);
    stream.connect(stream_protocol::endpoint(admin_socket_name));
    stream << line << '\n' << std::flush;
    std::string status;
    if (!std::getline(stream, status)) return failure(stream.error().message());
    std::ostringstream text;
    text << stream.rdbuf();
    return {status == "ok", text.str()};
}

}  // namespace gomoku::server
