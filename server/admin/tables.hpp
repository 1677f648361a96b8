#pragma once

#include <iosfwd>

#include "proto/message.hpp"

// The server's lists as text: a heading, and a line for each entry. Tabs part the columns, and "-" is an empty one.

namespace gomoku::server {

void print_table(std::ostream& out, const proto::RoomList& list);
void print_table(std::ostream& out, const proto::PresenceList& list);
void print_table(std::ostream& out, const proto::SanctionList& list);
void print_table(std::ostream& out, const proto::Activity& activity);
void print_table(std::ostream& out, const proto::ClassList& list);
void print_table(std::ostream& out, const proto::ClassDetails& details);

/// Only who is banned.
void print_bans(std::ostream& out, const proto::SanctionList& list);

// These come in several messages, of which the first gets the heading.
void print_page(std::ostream& out, const proto::ReportList& page, bool is_first);
void print_page(std::ostream& out, const proto::LogPage& page, bool is_first);
void print_page(std::ostream& out, const proto::AccountList& page, bool is_first);
void print_page(std::ostream& out, const proto::LoginCards& page, bool is_first);

}  // namespace gomoku::server
