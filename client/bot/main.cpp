#include <cstdlib>
#include <iostream>

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "client/bot/bot.hpp"

int main(int argc, char** argv) {
    using namespace gomoku::bot;
    try {
        const auto wish = read_options({argv + 1, argv + argc});
        if (const auto* options = std::get_if<Options>(&wish)) {
            spdlog::set_default_logger(spdlog::stderr_color_mt("gomoku-bot"));
            Bot(*options).run();
        } else {
            std::cout << std::get<std::string>(wish);
        }
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << "gomoku-bot: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
