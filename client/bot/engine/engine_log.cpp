#include "client/bot/engine/engine_log.hpp"

#include <cerrno>
#include <system_error>

#include <spdlog/spdlog.h>

namespace gomoku::bot {

EngineLog::EngineLog(const std::optional<std::filesystem::path>& path) {
    if (!path) return;
    file_.open(*path, std::ios::app | std::ios::binary);
    if (!file_) throw std::system_error(errno, std::generic_category(), "cannot write " + path->string());
}

void EngineLog::write(Source source, std::string_view line) {
    if (!file_.is_open()) return;
    const std::chrono::duration<double> time = Instant::clock::now() - opened_;
    file_ << fmt::format("{:.3f} {} {}\n", time.count(), static_cast<char>(source), line) << std::flush;
    if (file_) return;
    spdlog::error("cannot write the engine's log any more; going on without it");
    file_.close();
}

}  // namespace gomoku::bot
