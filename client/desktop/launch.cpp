#include "client/desktop/launch.hpp"

#include <QCommandLineParser>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <algorithm>
#include <stdexcept>

#include "client/desktop/profile.hpp"
#include "proto/codes.hpp"
#include "proto/text.hpp"

namespace gomoku::desktop {
namespace {

void define_options(QCommandLineParser& parser) {
    parser.setApplicationDescription("Five-in-a-row, online or at one computer.");
    parser.addPositionalArgument("SERVER, LINK or FILE",
                                 "A server's address, a link to a room, a game or a tournament, or a file of games.",
                                 "[SERVER, LINK or FILE]");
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

/// The path, if the argument is a file, or can only be meant as one.
std::optional<QString> as_file(const QString& typed) {
    static const QRegularExpression like_a_path(R"(^\.{0,2}/)");
    if (typed.startsWith("file:")) return QUrl(typed).toLocalFile();
    const QFileInfo file(typed);
    const bool is_named_like_one = !typed.contains("://") && QDir::match(game_file_patterns, file.fileName());
    return file.isFile() || is_named_like_one || typed.contains(like_a_path) ? std::optional(typed) : std::nullopt;
}

void read_target(const QString& typed, Launch& launch) {
    launch.file = as_file(typed);
    if (launch.file) {
        require(QFileInfo::exists(*launch.file), "there is no file \"" + *launch.file + '"');
        return;
    }
    launch.destination = parse_destination(typed);
    require(launch.destination.has_value(), '"' + typed + "\" is not a server address, a link or a file");
    if (launch.destination->room && !launch.local)
        launch.entry = join_request(*launch.destination->room, launch.destination->watch);
}

Launch read_launch(const QCommandLineParser& parser) {
    const QStringList modes{"create", "join", "watch", "local"};
    const auto modes_given = std::ranges::count_if(modes, [&](const QString& mode) { return parser.isSet(mode); });
    require(modes_given <= 1, "give only one of --create, --join, --watch and --local");
    require(parser.positionalArguments().size() <= 1, "give only one server, link or file");

    Launch launch{.profile = parser.value("profile"), .local = parser.isSet("local")};
    require(!parser.isSet("profile") || Profile::is_valid_name(launch.profile),
            "--profile takes 1 to 32 letters, digits, dashes or underscores");
    if (parser.isSet("name")) {
        launch.name = parser.value("name");
        require(proto::parse_name(launch.name->toStdString()).has_value(), "--name takes 1 to 32 printable characters");
    }
    if (!parser.positionalArguments().empty()) read_target(parser.positionalArguments().constFirst(), launch);
    const bool replays = launch.file || (launch.destination && launch.destination->game);
    require(!replays || modes_given == 0, "a game to replay goes with none of --create, --join, --watch and --local");
    launch.is_invite = launch.entry && modes_given == 0;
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
