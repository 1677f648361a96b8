// Each command of `gomoku-server admin`, and the requests that it makes.

#include <sstream>

#include "common/numbers.hpp"
#include "server/admin/call.hpp"
#include "server/admin/tables.hpp"
#include "server/net/address/ip_address.hpp"

namespace gomoku::server {
namespace {

namespace request = proto::request;

/// The form under which an address is counted, or nothing for what must be a player.
std::optional<std::string> address_in(const std::string& text) {
    const auto subnet = parse_subnet(text);
    if (!subnet) return std::nullopt;
    if (subnet->prefix_bits != 128 && subnet->prefix_bits != 64)
        throw std::runtime_error("give a player or one address, and no range");
    return household_of(subnet->base);
}

std::int64_t number_in(const AdminCall& call) {
    const auto number = parse_number<std::int64_t>(call.operand());
    if (!number) throw std::runtime_error(proto::as_one_line(call.operand()) + " is no number; the lists give them");
    return *number;
}

template <typename Table>
void list(const AdminCall& call, const proto::Request& wish) {
    print_table(call.out, ask_for<Table>(call.ask, wish));
}

template <typename Page>
void list_pages(const AdminCall& call, auto wish) {
    do {
        const auto page = ask_for<Page>(call.ask, wish);
        print_page(call.out, page, !wish.cursor);
        wish.cursor = page.next;
    } while (wish.cursor && call.out);
}

void hand_out_cards(const AdminCall& call, const proto::Request& wish, bool is_first = true) {
    print_page(call.out, ask_for<proto::LoginCards>(call.ask, wish), is_first);
}

void ban(const AdminCall& call) {
    const AdminLine& line = call.line;
    const auto address = address_in(call.operand());
    if (!address) {
        call.act(request::Ban{call.operand(), line.reason, line.length, line.removes_name}, "banned");
        return;
    }
    if (line.removes_name) throw std::runtime_error("an address has no name to remove");
    call.ask(request::BanAddress{*address, line.reason, line.length});
    call.out << "banned " << *address << '\n';
}

void unban(const AdminCall& call) {
    if (const auto address = address_in(call.operand())) {
        call.ask(request::UnbanAddress{*address});
        call.out << "unbanned " << *address << '\n';
    } else {
        call.act(request::Unban{call.operand()}, "unbanned");
    }
}

void set_role(const AdminCall& call) {
    if (call.line.flags.empty()) throw std::runtime_error("give --role, --teaches or both");
    call.act(request::SetRole{call.operand(), call.line.role, call.line.teaches}, "changed");
}

void create_account(const AdminCall& call) {
    hand_out_cards(call, request::CreateAccount{call.operand(), call.line.role.value_or(proto::AccountRole::member),
                                                call.line.teaches.value_or(false)});
}

void announce(const AdminCall& call) {
    call.ask(request::Announce{call.optional_operand()});
    call.out << (call.optional_operand() ? "announced\n" : "took the notice down\n");
}

void make_backup_link(const AdminCall& call) {
    const auto backup = ask_for<proto::BackupReady>(call.ask, request::MakeBackup{});
    call.out << "PATH\tBYTES\n/" << backup.path << '\t' << backup.bytes << '\n';
}

void set_class(const AdminCall& call) {
    const auto name = call.optional_operand(2);
    if (!name && call.line.flags.empty()) throw std::runtime_error("give a new name, --kept-to-itself or --chat");
    call.act(request::SetClass{number_in(call), name, call.line.is_kept_to_itself, call.line.chat}, "changed class");
}

/// All are checked before any account is made.
std::vector<std::string> read_names(std::istream& in) {
    constexpr std::size_t max_bytes = std::size_t{64} * 1024;
    std::string text(max_bytes + 1, '\0');
    text.resize(in.read(text.data(), std::ssize(text)).gcount());
    if (text.size() > max_bytes) throw std::runtime_error("the list of names has more than 64 KiB");

    std::vector<std::string> names;
    std::istringstream lines(text);
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (proto::is_utf8(line) && std::ranges::all_of(proto::code_points(line), proto::is_blank)) continue;
        const auto name = proto::parse_name(line);
        if (!name)
            throw std::runtime_error("line " + std::to_string(number) + " is no name of 1 to 32 characters in UTF-8");
        names.push_back(*name);
    }
    if (names.empty()) throw std::runtime_error("give the names on standard input, one to a line");
    return names;
}

void add_pupils(const AdminCall& call) {
    const std::int64_t class_id = number_in(call);
    const std::vector<std::string> names = read_names(call.in);
    for (std::size_t done = 0; done < names.size(); done += proto::max_pupils_per_request) {
        const auto part = std::span(names).subspan(done, std::min(proto::max_pupils_per_request, names.size() - done));
        hand_out_cards(call, request::AddPupils{class_id, {part.begin(), part.end()}}, done == 0);
    }
}

constexpr auto catalogue = std::to_array<AdminCommand>({
    {"players", "[SEARCH]", "", "List who is connected, and from where",
     [](const AdminCall& call) { list<proto::PresenceList>(call, request::ListPresent{call.optional_operand()}); }},
    {"rooms", "[SEARCH]", "", "List all rooms, private and damaged ones too",
     [](const AdminCall& call) { list<proto::RoomList>(call, request::ListRooms{call.optional_operand()}); }},
    {"close", "CODE", "--reason", "Close a room",
     [](const AdminCall& call) { call.act(request::CloseRoom{call.operand(), call.line.reason}, "closed"); }},
    {"delete", "GAME", "--reason", "Delete a finished game",
     [](const AdminCall& call) { call.act(request::DeleteGame{call.operand(), call.line.reason}, "deleted game"); }},
    {"activity", "", "", "List the latest arrivals, registrations, refused logins and games",
     [](const AdminCall& call) { list<proto::Activity>(call, request::ListActivity{}); }},
    {"announce", "[TEXT]", "", "Show everyone a notice; without a text, take it down", announce},
    {"backup-link", "", "", "Make a backup that can be downloaded once", make_backup_link},

    {"reports", "", "--closed", "List the open or the closed reports, with their chat",
     [](const AdminCall& call) { list_pages<proto::ReportList>(call, request::ListReports{call.line.are_closed}); }},
    {"close-report", "REPORT", "--reason", "Mark a report as dealt with",
     [](const AdminCall& call) { call.act(request::CloseReport{number_in(call), call.line.reason}, "closed report"); }},
    {"mute", "WHO", "--reason --for", "Keep a player from chatting",
     [](const AdminCall& call) {
         call.act(request::Mute{call.operand(), call.line.reason, call.line.length}, "muted");
     }},
    {"unmute", "WHO", "", "Lift that",
     [](const AdminCall& call) { call.act(request::Unmute{call.operand()}, "unmuted"); }},
    {"rename", "WHO [NAME]", "--reason --for", "Replace a name everywhere, by default with a neutral one",
     [](const AdminCall& call) {
         call.act(request::Rename{call.operand(), call.optional_operand(2), call.line.reason, call.line.length},
                  "renamed");
     }},
    {"ban", "WHO", "--reason --for --remove-name", "Keep a player or an address out", ban},
    {"unban", "WHO", "", "Lift that", unban},
    {"bans", "", "", "List who is banned",
     [](const AdminCall& call) {
         print_bans(call.out, ask_for<proto::SanctionList>(call.ask, request::ListSanctions{}));
     }},
    {"sanctions", "", "", "List bans and mutes, with their reasons and ends",
     [](const AdminCall& call) { list<proto::SanctionList>(call, request::ListSanctions{}); }},
    {"log", "", "", "List what the staff has done, newest first",
     [](const AdminCall& call) { list_pages<proto::LogPage>(call, request::ListLog{}); }},

    {"accounts", "[SEARCH]", "--only", "List accounts, or those whose names begin so",
     [](const AdminCall& call) {
         list_pages<proto::AccountList>(call, request::ListAccounts{call.optional_operand(), call.line.only});
     }},
    {"create-account", "NAME", "--role --teaches", "Make an account, and print its password", create_account},
    {"approve", "WHO", "", "Let a pending account in",
     [](const AdminCall& call) { call.act(request::Approve{call.operand()}, "approved"); }},
    {"set-role", "WHO", "--role --teaches", "Change what an account may do", set_role},
    {"reset-password", "WHO", "", "Sign an account out everywhere, and print its new password",
     [](const AdminCall& call) { hand_out_cards(call, request::ResetPassword{call.operand()}); }},
    {"remove-account", "WHO", "--reason", "Delete an account; its games stay, without the name",
     [](const AdminCall& call) { call.act(request::RemoveAccount{call.operand(), call.line.reason}, "removed"); }},

    {"classes", "", "", "List all classes",
     [](const AdminCall& call) { list<proto::ClassList>(call, request::ListClasses{}); }},
    {"pupils", "CLASS", "", "List a class's pupils",
     [](const AdminCall& call) { list<proto::ClassDetails>(call, request::GetClass{number_in(call)}); }},
    {"set-class", "CLASS [NAME]", "--kept-to-itself --chat", "Change a class", set_class},
    {"delete-class", "CLASS", "", "Delete an empty class",
     [](const AdminCall& call) { call.act(request::DeleteClass{number_in(call)}, "deleted class"); }},
    {"add-pupils", "CLASS", "", "Make an account for each line of standard input", add_pupils},
    {"release-pupil", "WHO", "", "Make a pupil an ordinary member",
     [](const AdminCall& call) { call.act(request::ReleasePupil{call.operand()}, "released"); }},
});

}  // namespace

std::span<const AdminCommand> admin_commands() {
    return catalogue;
}

}  // namespace gomoku::server
