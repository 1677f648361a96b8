#include "tests/support/server_process.hpp"

#include <gtest/gtest.h>

#include "tests/support/events.hpp"

namespace gomoku::test {
namespace {

QString program() {
    return qEnvironmentVariable("GOMOKU_TEST_SERVER", GOMOKU_SERVER_PROGRAM);
}

}  // namespace

ServerProcess::ServerProcess(QStringList flags) : flags_(std::move(flags)) {
    QObject::connect(&process_, &QProcess::readyReadStandardError, [this] { log_ += process_.readAllStandardError(); });
    start();
}

ServerProcess::~ServerProcess() {
    if (process_.state() != QProcess::NotRunning) process_.terminate();
    process_.waitForFinished();
    EXPECT_TRUE(process_.exitStatus() == QProcess::NormalExit && process_.exitCode() == 0 &&
                !log_.contains("Sanitizer"))
        << log_.toStdString();
}

ServerProcess::Finished ServerProcess::command(const QStringList& arguments, const QByteArray& input) const {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program(), QStringList{"--data", data()} + arguments);
    process.write(input);
    process.closeWriteChannel();
    const int code = exit_code(process);
    return {code, process.readAll()};
}

int ServerProcess::stop() {
    process_.terminate();
    return exit_code(process_);
}

void ServerProcess::kill() {
    process_.kill();
    exit_code(process_);
}

void ServerProcess::start(const QStringList& more_flags) {
    flags_ += more_flags;
    process_.start(program(), QStringList{"--host", "127.0.0.1", "--port", "0", "--data", data()} + flags_);
    QString line = read_line(process_);
    setup_link_ = line.contains("#setup=") ? line.section(' ', -1) : "";
    if (!setup_link_.isEmpty()) line = read_line(process_);
    port_ = line.section(':', -1).toUShort();
    if (port_ == 0) throw std::runtime_error("the server did not start: " + log_.toStdString());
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
