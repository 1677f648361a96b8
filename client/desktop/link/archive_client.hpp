#pragma once

#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QPointer>
#include <QTimer>

#include "client/desktop/link/reconnecting_socket.hpp"
#include "client/desktop/link/server_address.hpp"
#include "proto/archive.hpp"
#include "proto/tournament.hpp"

namespace gomoku::desktop {

/// A server's archive, the code that opens it if the server is private, and the token of whoever is asking.
struct Archive {
    ServerAddress server;
    std::optional<QString> access_code;
    std::optional<std::string> token;
};

/// A player on one server, with the proof of it.
struct Identity {
    std::string player;
    std::string token;

    bool operator==(const Identity&) const = default;
};

/// With neither a player nor a class, it asks for everybody's public games.
struct GameQuery {
    std::optional<std::string> player;
    std::optional<std::int64_t> school_class;
    std::optional<std::string> cursor;
};

struct HttpRefusal {
    int status = 0;
    QString cause;  ///< The start of the reply's body.
};

using FetchTrouble = std::variant<LinkFailure, HttpRefusal>;

/// Asks for what a server keeps, over HTTP. Each request ends in one signal, unless a newer one or cancel() comes
/// first.
class ArchiveClient : public QObject {
    Q_OBJECT

public:
    /// About ten times a page of games that all fill the largest board.
    static constexpr qint64 max_reply_bytes = qint64{4} * 1024 * 1024;

    explicit ArchiveClient(const LinkTiming& timing);

    /// If the token is refused, it asks once more as anybody.
    void fetch_game(const Archive& archive, const QString& id);

    void fetch_page(const Archive& archive, const GameQuery& wanted);

    void fetch_tournament(const Archive& archive, const QString& id);

    /// A page of that player's, which comes as facts.
    void fetch_tournaments(const Archive& archive, const std::string& player, const std::optional<std::string>& cursor);

    /// One of the small JSON objects in which a server tells of itself.
    void fetch_facts(const ServerAddress& server, const QString& path);

    bool is_busy() const { return !reply_.isNull(); }
    void cancel();

signals:
    void game_came(const gomoku::proto::ArchivedGame& game);
    void page_came(const gomoku::proto::GamePage& page);
    void tournament_came(const gomoku::proto::TournamentState& state);
    void facts_came(const QJsonObject& facts);
    void failed(const gomoku::desktop::FetchTrouble& trouble);

private:
    /// Gives false if the body is not what was asked for.
    using BodyReader = std::function<bool(const std::string&)>;

    void get(const Archive& archive, QNetworkRequest request, const BodyReader& read_body,
             qint64 max_bytes = max_reply_bytes);
    void get_facts(const Archive& archive, const QNetworkRequest& request);
    void finish(const BodyReader& read_body);
    void fail(const FetchTrouble& trouble);

    QNetworkAccessManager network_;
    QPointer<QNetworkReply> reply_;
    QTimer deadline_;
    std::function<void()> if_forbidden_;  ///< What to try instead of failing.
};

}  // namespace gomoku::desktop
