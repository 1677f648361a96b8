#include <cstdlib>
#include <iostream>

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "server/net/addresses.hpp"
#include "server/net/server.hpp"
#include "server/options.hpp"

namespace gomoku::server {
namespace {

std::optional<std::string> read_variable(const std::string& name) {
    const char* value = std::getenv(name.c_str());
    return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
}

void serve(const Options& options) {
    spdlog::set_default_logger(spdlog::stderr_color_mt("gomoku"));
    spdlog::set_level(spdlog::level::from_str(options.log_level));
    run_server(options.host, options.port, options.hub, [&](const Bound& bound) {
        std::cout << describe_addresses(bound, options.hub.public_url, look_around()) << std::flush;
    });
}

}  // namespace
}  // namespace gomoku::server

int main(int argc, char** argv) {
    using namespace gomoku::server;
    try {
        const auto command = read_options({argv + 1, argv + argc}, read_variable);
        if (const auto* information = std::get_if<Information>(&command)) {
            std::cout << information->text;
        } else {
            serve(std::get<Options>(command));
        }
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << "gomoku-server: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
