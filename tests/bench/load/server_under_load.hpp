#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

#include <sys/types.h>

namespace gomoku::bench {

/// The real server, with its default durability, on a free port of loopback. Its data folder is made under the current
/// one, since /tmp may be memory. It dies with this process.
class ServerUnderLoad {
public:
    enum class Limits : std::uint8_t { lifted, as_by_default };

    /// What the store holds at the start.
    struct Filling {
        std::size_t archived_games = 0;
        std::size_t accounts = 0;
    };

    ServerUnderLoad() : ServerUnderLoad(Filling{}) {}
    explicit ServerUnderLoad(Filling filling, Limits limits = Limits::lifted);
    ServerUnderLoad(const ServerUnderLoad&) = delete;
    ServerUnderLoad& operator=(const ServerUnderLoad&) = delete;
    ~ServerUnderLoad();

    std::uint16_t port() const { return port_; }

    /// Of all its threads, in the kernel too.
    std::chrono::duration<double, std::micro> cpu_time() const;
    double resident_mib() const;

    /// After kill -9, and on a new port.
    void restart();

private:
    void start();
    void kill() const;

    std::filesystem::path data_;
    Limits limits_;
    pid_t process_ = 0;
    std::uint16_t port_ = 0;
};

}  // namespace gomoku::bench
