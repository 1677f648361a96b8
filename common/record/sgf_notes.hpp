#pragma once

#include "common/record/notes.hpp"
#include "common/record/sgf_syntax.hpp"

// A node's notes from and to SGF's properties. `size` is the board's.

namespace gomoku::record {

bool is_setup_property(std::string_view property);

/// A value that is not understood goes to the notes' other properties. But for setup stones, it gives false.
bool add_note(Notes& notes, const SgfValue& value, int size);

/// Precondition: write_notes gave the text.
Notes read_notes(std::string_view properties, int size);

std::string write_notes(const Notes& notes, int size);

}  // namespace gomoku::record
