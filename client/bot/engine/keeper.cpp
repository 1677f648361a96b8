// This runs in the fork of a process with threads, so it allocates nothing and takes no lock.

#include "client/bot/engine/keeper.hpp"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string_view>

#include <fcntl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace gomoku::bot {
namespace {

// After the three standard streams.
constexpr int line_to_bot = 3;
constexpr int report_to_bot = 4;
constexpr int first_unused = 5;

void close_unused() {
#ifdef __linux__
    if (close_range(first_unused, ~0U, 0) == 0) return;
#endif
    constexpr int more_than_the_bot_opens = 1024;
    for (int number = first_unused; number < more_than_the_bot_opens; ++number) close(number);
}

/// Numbers the ends from 0, and closes all else. A copy of the bot's socket would keep a dropped connection open.
void arrange(KeeperEnds ends) {
    for (int& end : ends) end = fcntl(end, F_DUPFD, first_unused);
    for (int number = 0; number < first_unused; ++number) dup2(ends[number], number);
    close_unused();
    fcntl(line_to_bot, F_SETFD, FD_CLOEXEC);
    fcntl(report_to_bot, F_SETFD, FD_CLOEXEC);
}

[[noreturn]] void report_failure() {
    const int cause = errno;
    [[maybe_unused]] const ssize_t written = write(report_to_bot, &cause, sizeof cause);
    _exit(EXIT_FAILURE);
}

[[noreturn]] void become_program(char* const* arguments) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);  // In case the keeper is killed too.
#endif
    std::signal(SIGPIPE, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    execvp(arguments[0], arguments);
    report_failure();
}

/// Reaps the orphans that have ended, but not the program: while it is a zombie, its group's id cannot be reused.
bool has_ended(pid_t program) {
    while (true) {
        siginfo_t ended{};
        if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid == program) return true;
        if (ended.si_pid == 0) return false;
        waitpid(ended.si_pid, nullptr, 0);
    }
}

void await_either_end(pid_t program) {
    sigset_t all_but_children;
    sigfillset(&all_but_children);
    sigdelset(&all_but_children, SIGCHLD);
    while (!has_ended(program)) {
        fd_set watched;
        FD_ZERO(&watched);
        FD_SET(line_to_bot, &watched);
        const int ready = pselect(line_to_bot + 1, &watched, nullptr, nullptr, nullptr, &all_but_children);
        if (ready >= 0 || errno != EINTR) return;
    }
}

/// On Linux, whatever has left the program's group becomes the keeper's child once its parent is dead.
bool kill_children() {
    std::array<char, 4096> list{};
    const int file = open("/proc/thread-self/children", O_RDONLY);
    const ssize_t size = file < 0 ? 0 : read(file, list.data(), list.size());
    close(file);

    bool killed_one = false;
    pid_t child = 0;
    for (const char digit : std::string_view(list.data(), size < 0 ? 0 : size)) {
        if (digit != ' ') {
            child = child * 10 + (digit - '0');
        } else if (child > 0) {
            if (kill(child, SIGKILL) == 0) killed_one = true;
            child = 0;
        }
    }
    return killed_one;
}

}  // namespace

void keep(KeeperEnds ends, char* const* arguments) {
    setsid();  // A signal to the bot's whole group must spare the keeper.
    arrange(ends);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, "engine-keeper");
#endif
    std::signal(SIGCHLD, [](int) {});  // Only a handled signal interrupts pselect.

    const pid_t program = fork();
    if (program < 0) report_failure();
    if (program == 0) become_program(arguments);
    for (const int number : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO, report_to_bot}) close(number);

    await_either_end(program);
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    int status = 0;
    waitpid(program, &status, 0);
    while (kill_children()) wait(nullptr);
    _exit(shell_status(status));
}

int shell_status(int wait_status) {
    return WIFSIGNALED(wait_status) ? status_of_signals + WTERMSIG(wait_status) : WEXITSTATUS(wait_status);
}

}  // namespace gomoku::bot
