#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "client/bot/engine/engine_log.hpp"
#include "client/bot/event_loop.hpp"

namespace gomoku::bot {

/// One run of an engine, as lines that go in and come out. A handler may destroy it, which kills the engine.
class EngineProcess {
public:
    static constexpr std::size_t max_line_bytes = std::size_t{64} * 1024;

    // From one command to the next.
    static constexpr std::size_t max_output_bytes = std::size_t{4} * 1024 * 1024;
    static constexpr std::size_t max_error_bytes = std::size_t{64} * 1024 * 1024;

    struct Handlers {
        std::function<void(const std::string& line)> on_line;  ///< Never an empty one.

        /// It has ended or flooded, and nothing more comes. `what` follows "the engine".
        std::function<void(const std::string& what)> on_failure;
    };

    /// Throws std::system_error if it cannot be run.
    EngineProcess(EventLoop& loop, const std::vector<std::string>& command, EngineLog& log, Handlers handlers);
    EngineProcess(const EngineProcess&) = delete;
    EngineProcess& operator=(const EngineProcess&) = delete;
    ~EngineProcess();

    void send(const std::vector<std::string>& lines);

    /// Closes its input, and waits for up to a second until it has exited.
    void let_exit();

private:
    class Run;
    std::shared_ptr<Run> run_;
};

}  // namespace gomoku::bot
