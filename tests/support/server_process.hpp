#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace gomoku::test {

/// The real gomoku-server, on a free port of loopback and a data folder of its own. It must exit cleanly when the
/// test ends. GOMOKU_TEST_SERVER names another build of it.
class ServerProcess {
public:
    struct Finished {
        int exit_code = 0;
        QString output;
    };

    explicit ServerProcess(QStringList flags = {});
    ~ServerProcess();

    quint16 port() const { return port_; }
    QString address() const { return "127.0.0.1:" + QString::number(port_); }
    QString data() const { return data_.path(); }
    qint64 id() const { return process_.processId(); }

    /// The link that makes the first admin, if its last start printed one.
    QString setup_link() const { return setup_link_; }

    /// All that it has written to standard error, over all its starts.
    QString log() const { return log_; }

    /// Runs the program once more, on the same data folder, and waits for it.
    Finished command(const QStringList& arguments, const QByteArray& input = {}) const;

    /// Sends SIGTERM, and gives the exit code.
    int stop();
    void kill();

    /// On the same folder and a new port. The flags are added to those of earlier starts.
    void start(const QStringList& more_flags = {});

private:
    QStringList flags_;
    QTemporaryDir data_;
    QString setup_link_;
    QString log_;
    QProcess process_;
    quint16 port_ = 0;
};

/// Runs the event loop until the process has printed a whole line.
QString read_line(QProcess& process);

/// Runs the event loop until the process has ended. Gives its exit code, or -1 after a crash.
int exit_code(QProcess& process);

}  // namespace gomoku::test
