#pragma once

#include <string>
#include <vector>

#include <sys/types.h>

#include "client/bot/descriptor.hpp"
#include "common/time.hpp"

namespace gomoku::bot {

/// A running program, with pipes for its standard streams. Neither it nor anything that it starts outlives this object
/// or this process, even if that is killed outright.
///
/// For that, a small process stands between the two: the keeper. When the program ends, or the keeper's line to this
/// process closes, it kills and reaps all that is left. Boost.Process has no such thing, and does little else for us.
class Child {
public:
    /// Throws std::system_error if it cannot be run. Precondition: the command has a word.
    explicit Child(std::vector<std::string> command);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// Never waits: what the program leaves unread beyond a pipe's capacity is lost.
    void write(std::string_view bytes) const;

    Descriptor take_output() { return std::move(output_); }
    Descriptor take_errors() { return std::move(errors_); }

    /// Closes its input and gives it this long to exit, and then kills it. Gives its status as a shell would.
    int end(Duration patience = {});

private:
    pid_t keeper_ = -1;
    int status_ = 0;
    Descriptor line_;
    Descriptor input_;
    Descriptor output_;
    Descriptor errors_;
};

/// Such as "exited with status 3".
std::string describe_status(int status);

}  // namespace gomoku::bot
