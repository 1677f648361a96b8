#include "server/app/logging.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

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

}  // namespace

void set_up_logging(const Options& options) {
    spdlog::set_default_logger(spdlog::stderr_color_mt("gomoku"));
    spdlog::set_level(spdlog::level::from_str(options.log_level));
    if (options.log_format != "json") return;

    auto formatter = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
    formatter->add_flag<QuotedMessage>('*').set_pattern(
        R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%*})");
    spdlog::set_formatter(std::move(formatter));
}

}  // namespace gomoku::server
