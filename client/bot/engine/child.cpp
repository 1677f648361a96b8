#include "client/bot/engine/child.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/bot/engine/keeper.hpp"

namespace gomoku::bot {
namespace {

struct Pipe {
    Descriptor reading;
    Descriptor writing;
};

void require_success(int result) {
    if (result < 0) throw std::system_error(errno, std::generic_category());
}

Pipe make_pipe() {
    std::array<int, 2> ends{};
    require_success(pipe(ends.data()));
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// Both of its ends can be read and written.
Pipe make_line() {
    std::array<int, 2> ends{};
    require_success(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()));
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// The keeper is born with all signals blocked, so that none of this process's handlers runs in it.
pid_t fork_keeper(const KeeperEnds& ends, char* const* arguments) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const pid_t keeper = fork();
    if (keeper == 0) keep(ends, arguments);
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    require_success(keeper);
    return keeper;
}

}  // namespace

Child::Child(std::vector<std::string> command) {
    std::vector<char*> arguments(command.size() + 1, nullptr);
    for (std::size_t index = 0; index < command.size(); ++index) arguments[index] = command[index].data();

    Pipe input = make_pipe();
    Pipe output = make_pipe();
    Pipe errors = make_pipe();
    Pipe line = make_line();
    Pipe report = make_pipe();
    require_success(fcntl(input.writing.number(), F_SETFL, O_NONBLOCK));
    keeper_ = fork_keeper({input.reading.number(), output.writing.number(), errors.writing.number(),
                           line.reading.number(), report.writing.number()},
                          arguments.data());
    input_ = std::move(input.writing);
    output_ = std::move(output.reading);
    errors_ = std::move(errors.reading);
    line_ = std::move(line.writing);

    report.writing = Descriptor();
    int cause = 0;
    while (read(report.reading.number(), &cause, sizeof cause) < 0 && errno == EINTR) {
    }
    if (cause == 0) return;
    end();
    throw std::system_error(cause, std::generic_category());
}

Child::~Child() {
    end();
}

void Child::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(input_.number(), bytes.data(), bytes.size());
        if (written < 0) return;
        bytes.remove_prefix(written);
    }
}

int Child::end(Duration patience) {
    if (keeper_ < 0) return status_;
    input_ = Descriptor();
    pollfd keeper_gone{.fd = line_.number(), .events = POLLIN};
    poll(&keeper_gone, 1, static_cast<int>(patience.count()));
    line_ = Descriptor();

    int raw = 0;
    while (waitpid(keeper_, &raw, 0) < 0 && errno == EINTR) {
    }
    keeper_ = -1;
    status_ = shell_status(raw);
    return status_;
}

std::string describe_status(int status) {
    const int signal = status - status_of_signals;
    if (signal == SIGKILL) return "was killed, or closed its output";
    if (signal > 0 && signal < NSIG) return "died of signal " + std::to_string(signal) + " (" + strsignal(signal) + ')';
    return "exited with status " + std::to_string(status);
}

}  // namespace gomoku::bot
