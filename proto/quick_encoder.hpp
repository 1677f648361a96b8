#pragma once

#include "proto/message.hpp"

// The two messages that every move causes, written straight into a string. The text is always that of
// encode_message(), to which all that is not plain is passed on.

namespace gomoku::proto {

std::string encode_quickly(const Update& update);
std::string encode_quickly(const Reply& reply);

}  // namespace gomoku::proto
