#pragma once

#include "common/record/reading.hpp"
#include "proto/chapters.hpp"

// Between a record's tree and a study's chapter.

namespace gomoku::server {

/// A chapter has setup stones only at its start, and then moves in turn. A line is cut where it breaks that, with a
/// note.
proto::Chapter chapter_of(const record::ReadGame& game, std::vector<record::Note>& notes);

record::Tree tree_of(const proto::Chapter& chapter);

}  // namespace gomoku::server
