#pragma once

#include <exception>
#include <iostream>
#include <string>
#include <vector>

namespace gomoku::bench {

/// All of a main(): gives `run` the arguments after the program's name, and prints what it throws.
inline int run_program(const char* name, void (*run)(const std::vector<std::string>&), int argc, char** argv) {
    try {
        run({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::cerr << name << ": " << error.what() << '\n';
        return 1;
    }
}

}  // namespace gomoku::bench
