#include "tests/support/server_process.hpp"

#include <gtest/gtest.h>

#include "tests/support/events.hpp"

namespace gomoku::test {

ServerProcess::ServerProcess(const QStringList& flags) {
    process_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process_.start(GOMOKU_SERVER_PROGRAM,
                   QStringList{"--host", "127.0.0.1", "--port", "0", "--data", data_.path()} + flags);
    port_ = read_line(process_).section(':', -1).toUShort();
    if (port_ == 0) throw std::runtime_error("the server did not start");
}

ServerProcess::~ServerProcess() {
    if (process_.state() != QProcess::NotRunning) process_.terminate();
    process_.waitForFinished();
    EXPECT_EQ(process_.exitStatus(), QProcess::NormalExit);
    EXPECT_EQ(process_.exitCode(), 0);
}

int ServerProcess::stop() {
    process_.terminate();
    return exit_code(process_);
}

QString read_line(QProcess& process) {
    wait_until([&] { return process.canReadLine() || process.state() == QProcess::NotRunning; });
    return QString::fromUtf8(process.readLine()).trimmed();
}

int exit_code(QProcess& process) {
    wait_until([&] { return process.state() == QProcess::NotRunning; });
    return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
}

}  // namespace gomoku::test
