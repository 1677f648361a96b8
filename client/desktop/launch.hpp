#pragma once

#include <QStringList>
#include <optional>
#include <variant>

#include "client/desktop/link/server_address.hpp"
#include "proto/request.hpp"

namespace gomoku::desktop {

/// The names that files of games usually have.
inline constexpr const char* game_file_patterns = "*.sgf *.psq *.lib *.pos *.bdt *.rif *.gz *.pgn *.txt *.json *.jsonl";

/// What the command line asks for.
struct Launch {
    QString profile;
    std::optional<Destination> destination;
    std::optional<QString> name;
    std::optional<proto::Request> entry;  ///< A create or a join.
    bool is_invite = false;               ///< The entry is a link's, not a flag's.
    bool local = false;
    std::optional<QString> file;  ///< A record to replay.
};

/// Help, the version, or why the command line is wrong.
struct Printout {
    QString text;
    bool is_error = false;
};

/// `arguments` starts with the program's name.
std::variant<Launch, Printout> parse_launch(const QStringList& arguments);

}  // namespace gomoku::desktop
