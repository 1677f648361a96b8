#pragma once

#include "server/core/base/errand.hpp"

// Who gets at which study, and what they are told of it.

namespace gomoku::server {

/// Anyone who has its id, unless a class that is kept to itself lies between them and its owner. Refuses otherwise.
Study visible_study(const std::string& id, const Ledger& ledger);

/// Refuses unless it is the actor's.
Study own_study(const std::string& id, const Ledger& ledger);

proto::StudyHeading heading_of(const Study& study, Store& store);

/// With the solutions only for its owner.
proto::StudyOpened describe_study(const Study& study, PlayerId reader, Store& store);

}  // namespace gomoku::server
