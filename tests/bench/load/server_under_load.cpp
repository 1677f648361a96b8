#include "tests/bench/load/server_under_load.hpp"

#include <array>
#include <csignal>
#include <fstream>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gomoku::bench {
namespace {

pid_t spawn(std::vector<std::string> command, int output = STDOUT_FILENO) {
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t index = 0; index < command.size(); ++index) arguments[index] = command[index].data();
    const pid_t child = fork();
    if (child < 0) throw std::runtime_error("cannot start " + command.front());
    if (child > 0) return child;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(output, STDOUT_FILENO);
    execv(arguments.front(), arguments.data());
    _exit(EXIT_FAILURE);
}

}  // namespace

ServerUnderLoad::ServerUnderLoad(Filling filling, Limits limits)
    : data_("load-data-" + std::to_string(getpid())), limits_(limits) {
    if (filling.archived_games + filling.accounts > 0) {
        int status = 0;
        waitpid(spawn({GOMOKU_FILL_STORE_PROGRAM, data_, "0", std::to_string(filling.archived_games), "0",
                       std::to_string(filling.accounts)}),
                &status, 0);
        if (status != 0) throw std::runtime_error("the archive could not be filled");
    }
    start();
}

ServerUnderLoad::~ServerUnderLoad() {
    kill();
    std::error_code ignored;
    std::filesystem::remove_all(data_, ignored);
}

std::chrono::duration<double, std::micro> ServerUnderLoad::cpu_time() const {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(process_, &clock) != 0 || clock_gettime(clock, &time) != 0) {
        throw std::runtime_error("the server has gone");
    }
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

double ServerUnderLoad::resident_mib() const {
    double all_pages = 0;
    double resident_pages = 0;
    std::ifstream("/proc/" + std::to_string(process_) + "/statm") >> all_pages >> resident_pages;
    return resident_pages * getpagesize() / (1024 * 1024);
}

void ServerUnderLoad::restart() {
    kill();
    start();
}

void ServerUnderLoad::start() {
    std::array<int, 2> pipe{};
    if (pipe2(pipe.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
    std::vector<std::string> command{GOMOKU_SERVER_PROGRAM, "--host", "127.0.0.1", "--port", "0", "--data", data_,
                                     "--log-level",         "warn"};
    // Spectators are forgotten within the soak, as they are within a week by default.
    if (limits_ == Limits::lifted) command.insert(command.end(), {"--no-rate-limits", "--player-expiry", "10s"});
    process_ = spawn(command, pipe[1]);
    close(pipe[1]);
    std::string line;
    for (char letter = 0; read(pipe[0], &letter, 1) == 1;) {
        if (letter == '\n' && line.find("listening on") != std::string::npos) break;
        line += letter;
    }
    close(pipe[0]);
    if (line.find("listening on") == std::string::npos) throw std::runtime_error("the server did not start");
    port_ = static_cast<std::uint16_t>(std::stoi(line.substr(line.rfind(':') + 1)));
}

void ServerUnderLoad::kill() const {
    ::kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
}

}  // namespace gomoku::bench
