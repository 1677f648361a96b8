#include <iostream>

#include "client/record/commands.hpp"

int main(int argc, char** argv) {
    using namespace gomoku::record_tool;
    try {
        const bool has_succeeded = run(parse_options({argv, argv + argc}));
        if (!std::cout.flush()) throw std::runtime_error("the output could not be written");
        return has_succeeded ? 0 : 1;
    } catch (const std::invalid_argument& fault) {
        std::cerr << "gomoku-record: " << fault.what() << "\nSee gomoku-record --help.\n";
        return 2;
    } catch (const std::exception& fault) {
        std::cerr << "gomoku-record: " << fault.what() << '\n';
        return 1;
    }
}
