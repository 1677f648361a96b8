#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace gomoku::test {

/// The real gomoku-server, on a free port of loopback. It must exit cleanly when the test ends.
class ServerProcess {
public:
    explicit ServerProcess(const QStringList& flags = {});
    ~ServerProcess();

    quint16 port() const { return port_; }
    QString address() const { return "127.0.0.1:" + QString::number(port_); }

    /// Sends SIGTERM, and gives the exit code.
    int stop();

private:
    QTemporaryDir data_;
    QProcess process_;
    quint16 port_ = 0;
};

/// Runs the event loop until the process has printed a whole line.
QString read_line(QProcess& process);

/// Runs the event loop until the process has ended. Gives its exit code, or -1 after a crash.
int exit_code(QProcess& process);

}  // namespace gomoku::test
