#pragma once

#include <array>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <stdexcept>
#include <string>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/scratch_folder.hpp"

namespace gomoku::test {

/// A real nats-server on a free port of 127.0.0.1, which it keeps over restarts.
class NatsServer {
public:
    explicit NatsServer(const std::string& settings = "") { start(settings); }
    NatsServer(const NatsServer&) = delete;
    NatsServer& operator=(const NatsServer&) = delete;
    ~NatsServer() { stop(); }

    std::string url(const std::string& user = "") const { return "nats://" + user + "127.0.0.1:" + port_; }
    const std::string& port() const { return port_; }
    void freeze() const { kill(pid_, SIGSTOP); }
    void thaw() const { kill(pid_, SIGCONT); }

    void restart(const std::string& settings = "") {
        stop();
        start(settings);
    }

    /// Waits for a line of its log that has this text, and returns what follows that.
    std::string await_line(const std::string& text) {
        std::array<char, 1024> buffer{};
        while (fgets(buffer.data(), buffer.size(), log_)) {
            const std::string line = buffer.data();
            if (const auto at = line.find(text); at != std::string::npos)
                return line.substr(at + text.size(), line.size() - 1 - at - text.size());
        }
        throw std::runtime_error("nats-server ended before it said: " + text);
    }

private:
    void start(const std::string& settings) {
        const std::string config = folder_.path() / "nats.conf";
        std::ofstream(config) << "host: 127.0.0.1\nport: " << port_ << '\n' << settings << '\n';
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipe");
        pid_ = fork();
        if (pid_ < 0) throw std::runtime_error("no process");
        if (pid_ == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            dup2(ends[1], STDERR_FILENO);
            execl(GOMOKU_NATS_SERVER, "nats-server", "--config", config.c_str(), nullptr);
            _exit(1);
        }
        close(ends[1]);
        log_ = fdopen(ends[0], "r");
        port_ = await_line("Listening for client connections on 127.0.0.1:");
        await_line("Server is ready");
    }

    void stop() {
        kill(pid_, SIGKILL);
        waitpid(pid_, nullptr, 0);
        fclose(log_);
    }

    ScratchFolder folder_;
    std::string port_ = "-1";
    pid_t pid_ = 0;
    FILE* log_ = nullptr;
};

}  // namespace gomoku::test
