#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string_view>

#include "common/time.hpp"

namespace gomoku::bot {

/// All that passes between the bot and its engine, each line with the seconds since the bot started.
class EngineLog {
public:
    enum class Source : char { bot = '>', engine = '<', engine_errors = '!', remark = '#' };

    /// Appends to the file; with none, it writes nothing. Throws std::runtime_error if it cannot be opened.
    explicit EngineLog(const std::optional<std::filesystem::path>& path);

    void write(Source source, std::string_view line);

private:
    std::ofstream file_;
    Instant opened_ = Instant::clock::now();
};

}  // namespace gomoku::bot
