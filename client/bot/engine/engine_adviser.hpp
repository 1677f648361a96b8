#pragma once

#include <memory>
#include <vector>

#include "common/analysis/effort.hpp"

namespace gomoku::bot {

/// A Gomocup engine, asked about one position after another. It is run when it is first needed, and anew for another
/// rule or board. Where it fails, `report` is told, and it is left alone for a minute. Any thread may ask; while it is
/// busy for one, the others get no advice.
std::unique_ptr<analysis::Adviser> make_engine_adviser(std::vector<std::string> command,
                                                       std::function<void(const std::string&)> report);

}  // namespace gomoku::bot
