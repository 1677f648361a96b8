#include "server/app/logging.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include "server/app/log_pipe.hpp"

namespace gomoku::server {
namespace {

/// The message as a JSON string.
class QuotedMessage final : public spdlog::custom_flag_formatter {
public:
    void format(const spdlog::details::log_msg& entry, const std::tm& /*time*/, spdlog::memory_buf_t& line) override {
        const nlohmann::json message = std::string(entry.payload.begin(), entry.payload.end());
        const std::string quoted = message.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
        line.append(quoted.data(), quoted.data() + quoted.size());
    }

    std::unique_ptr<custom_flag_formatter> clone() const override { return std::make_unique<QuotedMessage>(); }
};

/// spdlog's own asynchronous logger would wait for a stalled reader when the program ends.
class PipeSink final : public spdlog::sinks::base_sink<std::mutex> {
private:
    void sink_it_(const spdlog::details::log_msg& entry) override {
        spdlog::memory_buf_t lines;
        if (dropped_ > 0) {
            const std::string note = std::to_string(dropped_) + " lines were dropped, as the log was not being read";
            formatter_->format({entry.logger_name, spdlog::level::warn, note}, lines);
        }
        formatter_->format(entry, lines);
        dropped_ = pipe_.write({lines.data(), lines.size()}) ? 0 : dropped_ + 1;
    }

    void flush_() override {}

    LogPipe pipe_{STDERR_FILENO};
    std::size_t dropped_ = 0;
};

}  // namespace

Logging::Logging(const Options& options) {
    spdlog::set_default_logger(std::make_shared<spdlog::logger>("gomoku", std::make_shared<PipeSink>()));
    spdlog::set_level(spdlog::level::from_str(options.log_level));
    if (options.log_format != "json") return;

    auto formatter = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
    formatter->add_flag<QuotedMessage>('*').set_pattern(
        R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%*})");
    spdlog::set_formatter(std::move(formatter));
}

Logging::~Logging() {
    spdlog::drop_all();
}

}  // namespace gomoku::server
