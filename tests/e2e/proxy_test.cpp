// The example configurations in docker/, run by the real nginx and Caddy on loopback, with the client speaking wss.

#include <QSslConfiguration>
#include <QSslSocket>
#include <QTcpServer>
#include <QTimer>

#include <gmock/gmock.h>

#include "tests/support/outsider.hpp"
#include "tests/support/user.hpp"

namespace gomoku::test {
namespace {

/// Neither proxy can say which port it took, so one is found for it.
quint16 free_port() {
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

class Proxy : public testing::Test {
protected:
    void TearDown() override {
        proxy.terminate();
        proxy.waitForFinished();
        if (HasFailure()) std::cerr << proxy.readAllStandardError().toStdString();
        QSslConfiguration::setDefaultConfiguration(usual_tls);
    }

    static QString example(const std::string& name) {
        return QString::fromStdString(read_project_file("docker/" + name));
    }

    QString write(const QString& name, const QString& text) const {
        QFile file(folder.filePath(name));
        if (file.open(QFile::WriteOnly)) file.write(text.toUtf8());
        return file.fileName();
    }

    /// Until the proxy completes a TLS handshake, with whatever certificate.
    void await_proxy() const {
        wait_until([&] {
            QTimer::singleShot(std::chrono::milliseconds(20), [] {});  // The event that brings the next attempt.
            QSslSocket socket;
            socket.setPeerVerifyMode(QSslSocket::VerifyNone);
            socket.connectToHostEncrypted("localhost", port);
            return socket.waitForEncrypted();
        });
    }

    /// The HTTP status that the proxy gives for a request with these headers.
    QByteArray status_of(const QByteArray& target, const QByteArray& headers) const {
        QSslSocket socket;
        socket.connectToHostEncrypted("localhost", port);
        socket.write("GET " + target + " HTTP/1.1\r\nHost: localhost:" + QByteArray::number(port) + "\r\n" + headers +
                     "\r\n");
        wait_until([&] { return socket.canReadLine(); });
        return socket.readLine().mid(9, 3);
    }

    void expect_refusal_and_then_a_game(const QString& authority) const {
        const QString address = "https://localhost:" + QString::number(port);
        await_proxy();
        User({address}).await_text("connection", "certificate cannot be trusted");

        QSslConfiguration trusting = usual_tls;
        trusting.setCaCertificates(QSslCertificate::fromPath(authority));
        QSslConfiguration::setDefaultConfiguration(trusting);
        const User ada({address, "--name", "Ada", "--create"});
        const User bo({"wss://localhost:" + QString::number(port), "--name", "Bo", "--join", ada.room_code()});
        play(ada, bo, "h8 i9");

        const QByteArray upgrade =
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nX-Forwarded-For: 192.0.2.99\r\n";
        EXPECT_EQ(status_of("/ws", upgrade + "Origin: " + address.toUtf8() + "\r\n"), "101");
        EXPECT_EQ(status_of("/ws", upgrade + "Origin: https://other.example\r\n"), "403");
        EXPECT_EQ(status_of("/metrics", ""), "403");
        EXPECT_FALSE(server.log().contains("192.0.2.99")) << "a client cannot choose its own address";
    }

    const QSslConfiguration usual_tls = QSslConfiguration::defaultConfiguration();
    ServerProcess server{{"--trusted-proxy", "127.0.0.1", "--log-level", "debug"}};
    const quint16 port = free_port();
    QTemporaryDir folder;
    QProcess proxy;
};

TEST_F(Proxy, Nginx) {
    if (!QFile::exists(GOMOKU_NGINX)) GTEST_SKIP() << "nginx was not found";
    const QString certificate = folder.filePath("fullchain.pem");
    QProcess openssl;
    openssl.start("openssl",
                  {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1", "-subj", "/CN=localhost", "-addext",
                   "subjectAltName=DNS:localhost", "-keyout", folder.filePath("privkey.pem"), "-out", certificate});
    ASSERT_EQ(exit_code(openssl), 0);

    const QString site = example("nginx.conf")
                             .replace("listen [::]:443 ssl;", "")
                             .replace("listen 443", "listen 127.0.0.1:" + QString::number(port))
                             .replace("/etc/letsencrypt/live/go.example", folder.path())
                             .replace("127.0.0.1:8080", server.address());
    QString whole = "daemon off; master_process off; pid nginx.pid; events {} http { access_log off;";
    for (const char* kind : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"})
        whole += QString("%1_temp_path %1;").arg(kind);
    proxy.start(GOMOKU_NGINX,
                {"-e", "stderr", "-p", folder.path(), "-c", write("nginx.conf", whole + '\n' + site + '}')});
    expect_refusal_and_then_a_game(certificate);
}

TEST_F(Proxy, Caddy) {
    if (!QFile::exists(GOMOKU_CADDY)) GTEST_SKIP() << "caddy was not found";
    // These keep Caddy to one port on loopback, and its own authority out of this machine's trust store.
    const QString confinement =
        "{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n";
    const QString site = example("Caddyfile").replace("server:8080", server.address());
    proxy.setEnvironment({"HOME=" + folder.path(), "GOMOKU_DOMAIN=localhost:" + QString::number(port)});
    proxy.start(GOMOKU_CADDY, {"run", "--adapter", "caddyfile", "--config", write("Caddyfile", confinement + site)});
    expect_refusal_and_then_a_game(folder.filePath(".local/share/caddy/pki/authorities/local/root.crt"));
}

}  // namespace
}  // namespace gomoku::test
