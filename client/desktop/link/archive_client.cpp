#include "client/desktop/link/archive_client.hpp"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <utility>

#include "proto/codec.hpp"

namespace gomoku::desktop {
namespace {

constexpr int http_ok = 200;
constexpr int http_forbidden = 403;
constexpr qint64 max_cause_bytes = 200;

/// Several times a Swiss of the most entrants and rounds.
constexpr qint64 max_tournament_bytes = qint64{16} * 1024 * 1024;

QNetworkRequest request_for(const Archive& archive, const QString& path, QStringList query = {}) {
    if (archive.access_code) query << "access=" + QUrl::toPercentEncoding(*archive.access_code);
    QUrl url = archive.server.http_url(path);
    if (!query.empty()) url.setQuery(query.join('&'));
    QNetworkRequest request(url);
    if (archive.token)
        request.setRawHeader(proto::token_header, QByteArray::fromStdString(*archive.token).toPercentEncoding());
    return request;
}

LinkFailure failure_of(QNetworkReply::NetworkError error) {
    switch (error) {
        case QNetworkReply::HostNotFoundError: return LinkFailure::host_not_found;
        case QNetworkReply::SslHandshakeFailedError: return LinkFailure::bad_certificate;
        case QNetworkReply::RemoteHostClosedError: return LinkFailure::lost;
        case QNetworkReply::TimeoutError: return LinkFailure::no_answer;
        case QNetworkReply::ProtocolFailure: return LinkFailure::not_gomoku;
        default: return LinkFailure::refused;
    }
}

}  // namespace

ArchiveClient::ArchiveClient(const LinkTiming& timing) {
    network_.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);  // A token must go to no other address.
    deadline_.setSingleShot(true);
    deadline_.setInterval(timing.fetch_timeout);
    connect(&deadline_, &QTimer::timeout, this, [this] { fail(LinkFailure::no_answer); });
}

void ArchiveClient::fetch_game(const Archive& archive, const QString& id) {
    get(archive, request_for(archive, "/api/games/" + id), [this](const std::string& body) {
        const auto decoded = proto::decode_game(body);
        const auto* game = std::get_if<proto::ArchivedGame>(&decoded);
        if (game != nullptr) emit game_came(*game);
        return game != nullptr;
    });
    if (archive.token) if_forbidden_ = [this, archive, id] { fetch_game({archive.server, archive.access_code}, id); };
}

void ArchiveClient::fetch_page(const Archive& archive, const GameQuery& wanted) {
    QStringList query;
    if (wanted.player) query << "player=" + QUrl::toPercentEncoding(QString::fromStdString(*wanted.player));
    if (wanted.school_class) query << "class=" + QString::number(*wanted.school_class);
    if (wanted.cursor) query << "cursor=" + QUrl::toPercentEncoding(QString::fromStdString(*wanted.cursor));
    get(archive, request_for(archive, "/api/games", query), [this](const std::string& body) {
        const auto decoded = proto::decode_game_page(body);
        const auto* page = std::get_if<proto::GamePage>(&decoded);
        if (page != nullptr) emit page_came(*page);
        return page != nullptr;
    });
}

void ArchiveClient::fetch_tournament(const Archive& archive, const QString& id) {
    const auto read_state = [this](const std::string& body) {
        const auto decoded = proto::decode_tournament(body);
        const auto* state = std::get_if<proto::TournamentState>(&decoded);
        if (state != nullptr) emit tournament_came(*state);
        return state != nullptr;
    };
    get(archive, request_for(archive, "/api/tournaments/" + id), read_state, max_tournament_bytes);
}

void ArchiveClient::fetch_tournaments(const Archive& archive, const std::string& player,
                                      const std::optional<std::string>& cursor) {
    QStringList query{"player=" + QUrl::toPercentEncoding(QString::fromStdString(player))};
    if (cursor) query << "cursor=" + QUrl::toPercentEncoding(QString::fromStdString(*cursor));
    get_facts(archive, request_for(archive, "/api/tournaments", query));
}

void ArchiveClient::fetch_facts(const ServerAddress& server, const QString& path) {
    get_facts({server}, request_for({server}, path));
}

void ArchiveClient::get_facts(const Archive& archive, const QNetworkRequest& request) {
    get(archive, request, [this](const std::string& body) {
        const QJsonDocument facts = QJsonDocument::fromJson(QByteArray::fromStdString(body));
        if (facts.isObject()) emit facts_came(facts.object());
        return facts.isObject();
    });
}

void ArchiveClient::cancel() {
    deadline_.stop();
    if_forbidden_ = nullptr;
    if (!reply_) return;
    reply_->disconnect(this);
    reply_->abort();
    reply_->deleteLater();  // One of its own signals may have led here.
    reply_.clear();
}

void ArchiveClient::get(const Archive& archive, QNetworkRequest request, const BodyReader& read_body,
                        qint64 max_bytes) {
    cancel();
    network_.setProxy(archive.server.is_this_computer() ? QNetworkProxy::NoProxy : QNetworkProxy::DefaultProxy);
    request.setRawHeader("Accept", "application/json, text/plain");
    reply_ = network_.get(request);
    // Not setReadBufferSize, which is suspected, though not proven, of letting an overlong reply stall.
    connect(reply_, &QNetworkReply::readyRead, this, [this, max_bytes] {
        if (reply_->bytesAvailable() > max_bytes) fail(LinkFailure::not_gomoku);
    });
    connect(reply_, &QNetworkReply::finished, this, [this, read_body] { finish(read_body); });
    deadline_.start();
}

void ArchiveClient::finish(const BodyReader& read_body) {
    const int status = reply_->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == http_forbidden && if_forbidden_) {
        std::exchange(if_forbidden_, nullptr)();
    } else if (status != 0 && status != http_ok) {
        const bool is_text = reply_->rawHeader("Content-Type").startsWith("text/plain");
        fail(HttpRefusal{status, is_text ? QString::fromUtf8(reply_->read(max_cause_bytes)).simplified() : QString()});
    } else if (reply_->error() != QNetworkReply::NoError) {
        fail(failure_of(reply_->error()));
    } else {
        const std::string body = reply_->readAll().toStdString();
        cancel();
        if (!read_body(body)) emit failed(LinkFailure::not_gomoku);
    }
}

void ArchiveClient::fail(const FetchTrouble& trouble) {
    cancel();
    emit failed(trouble);
}

}  // namespace gomoku::desktop
