#pragma once

#include <string_view>

namespace gomoku::test {

/// Gives the bytes to the reader of this name, decoded if it reads text, whatever they look like; their count picks the
/// options. Each game is then judged, drawn, written in every format and read again. Throws if a promise is broken.
void run_record_reader(std::string_view name, std::string_view bytes);

}  // namespace gomoku::test
