#include "client/desktop/launch.hpp"

#include <QCommandLineParser>
#include <algorithm>
#include <stdexcept>

#include "client/desktop/profile.hpp"
#include "proto/codes.hpp"
#include "proto/text.hpp"

namespace gomoku::desktop {
namespace {

void define_options(QCommandLineParser& parser) {
    parser.setApplicationDescription("Five-in-a-row, online or at one computer.");
    parser.addPositionalArgument("SERVER or LINK", "A server's address, or an invite link.", "[SERVER or LINK]");
    parser.addOptions({
        {"name", "The name to play under.", "N"},
        {"create", "Create a room."},
        {"join", "Join the room with this code.", "CODE"},
        {"watch", "Watch the room with this code.", "CODE"},
        {"local", "Two people at this computer, with no server."},
        {"profile", "Keep a separate name, server and identity under this name.", "P"},
        {{"h", "help"}, "Print this help."},
        {"version", "Print the version."},
    });
}

void require(bool condition, const QString& complaint) {
    if (!condition) throw std::invalid_argument(complaint.toStdString());
}

proto::request::Join join_request(const QString& typed_code, bool watch) {
    const auto code = proto::parse_room_code(typed_code.toStdString());
    require(code.has_value(), '"' + typed_code + "\" is not a room code, which has six letters and digits");
    return {.room = code.value(), .as = watch ? std::optional(proto::Role::spectator) : std::nullopt};
}

Launch read_launch(const QCommandLineParser& parser) {
    const QStringList modes{"create", "join", "watch", "local"};
    require(std::ranges::count_if(modes, [&](const QString& mode) { return parser.isSet(mode); }) <= 1,
            "give only one of --create, --join, --watch and --local");
    require(parser.positionalArguments().size() <= 1, "give only one server or link");

    Launch launch{.profile = parser.value("profile"), .local = parser.isSet("local")};
    require(!parser.isSet("profile") || Profile::is_valid_name(launch.profile),
            "--profile takes 1 to 32 letters, digits, dashes or underscores");
    if (parser.isSet("name")) {
        launch.name = parser.value("name");
        require(proto::parse_name(launch.name->toStdString()).has_value(), "--name takes 1 to 32 printable characters");
    }
    if (!parser.positionalArguments().empty()) {
        const QString typed = parser.positionalArguments().constFirst();
        const auto destination = parse_destination(typed);
        require(destination.has_value(), '"' + typed + "\" is not a server address or an invite link");
        launch.destination = destination;
        if (destination->room && !launch.local) launch.entry = join_request(*destination->room, destination->watch);
    }
    if (parser.isSet("create")) launch.entry = proto::request::Create{};
    if (parser.isSet("join")) launch.entry = join_request(parser.value("join"), false);
    if (parser.isSet("watch")) launch.entry = join_request(parser.value("watch"), true);
    return launch;
}

}  // namespace

std::variant<Launch, Printout> parse_launch(const QStringList& arguments) {
    QCommandLineParser parser;
    define_options(parser);
    try {
        const bool parsed = parser.parse(arguments);
        require(parsed, parser.errorText());
        if (parser.isSet("help")) return Printout{parser.helpText()};
        if (parser.isSet("version")) return Printout{"gomoku-client " GOMOKU_VERSION "\n"};
        return read_launch(parser);
    } catch (const std::invalid_argument& complaint) {
        return Printout{"gomoku-client: " + QString::fromUtf8(complaint.what()) + '\n', true};
    }
}

}  // namespace gomoku::desktop
