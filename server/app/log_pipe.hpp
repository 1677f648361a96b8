#pragma once

#include <memory>
#include <string_view>
#include <thread>

namespace gomoku::server {

/// Writes to a descriptor on a thread of its own, so that a reader who stalls holds up nobody.
class LogPipe {
public:
    static constexpr std::size_t max_waiting_bytes = std::size_t{1024} * 1024;

    explicit LogPipe(int descriptor);
    LogPipe(const LogPipe&) = delete;
    LogPipe& operator=(const LogPipe&) = delete;

    /// Gives the reader a second for what is left.
    ~LogPipe();

    /// False, with nothing written, if too much is waiting.
    [[nodiscard]] bool write(std::string_view text);

private:
    struct Shared;

    std::shared_ptr<Shared> shared_;  ///< The thread may outlive this object.
    std::thread thread_;
};

}  // namespace gomoku::server
