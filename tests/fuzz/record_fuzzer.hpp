#pragma once

#include "client/files/files.hpp"

namespace gomoku::test {

/// Decodes the bytes and gives them to the reader of this format, whatever they look like; their count picks the
/// options. Each game is then judged, drawn, written in every format and read again. Throws if a promise is broken.
void run_record_reader(files::Format format, std::string_view bytes);

}  // namespace gomoku::test
